/* Hackenbush: its rules, and the short text form of a stalk. branches.c and stalks.c solve it. */

#include "engine/games/games.h"
#include "engine/games/graph/branches.h"
#include "engine/rules/graph/graph-layout.h"
#include "engine/rules/graph/graph-ruleset.h"

#include <glib/gi18n-lib.h>

static const UpGraphKind vertex_kinds[] = {{"", "", N_("Joint"), UP_HUE_PLAIN, false}};

static const UpGraphKind edge_kinds[] = {
    [UP_BLUE] = {"L", "B", N_("Blue edge"), UP_HUE_LEFT, false},
    [UP_RED] = {"R", "", N_("Red edge"), UP_HUE_RIGHT, false},
    [UP_GREEN] = {"E", "G", N_("Green edge"), UP_HUE_EITHER, false},
};

static void find_moves(const UpGraph *graph, UpSide side, bool *is_legal) {
  for (guint e = 0; e < graph->n_edges; e++)
    is_legal[e] = up_colour_is_cut_by(graph->edges[e].kind, side);
}

static const UpGraphRules rules = {
    .vertex_kinds = vertex_kinds,
    .n_vertex_kinds = G_N_ELEMENTS(vertex_kinds),
    .edge_kinds = edge_kinds,
    .n_edge_kinds = G_N_ELEMENTS(edge_kinds),
    .has_ground = true,
    .is_multigraph = true,
    .style = UP_GRAPH_MOVES_CUT,
    .find_moves = find_moves,
};

/* Its vertices are named by their heights. */
static UpPosition *new_stalk(const UpRuleset *ruleset, const guint8 *colours, guint n_edges) {
  g_autofree UpVertex *vertices = g_new0(UpVertex, n_edges + 1);
  g_autofree UpGraphEdge *edges = g_new0(UpGraphEdge, n_edges + 1);
  UpGraph graph = {&rules, n_edges > 0 ? n_edges + 1 : 0, n_edges, vertices, edges, false};

  vertices[0] = (UpVertex){.name = "0", .is_ground = true};
  for (guint e = 0; e < n_edges; e++) {
    g_snprintf(vertices[e + 1].name, sizeof vertices->name, "%u", e + 1);
    edges[e] = (UpGraphEdge){.ends = {e, e + 1}, .kind = colours[e], .copy = 1};
  }
  up_graph_lay_out(&graph);
  return up_graph_position_new(ruleset, &graph);
}

static bool read_colour(char letter, guint8 *colour) {
  static const char *const letters[] = {[UP_BLUE] = "LlBb+", [UP_RED] = "Rr-", [UP_GREEN] = "EeGg"};

  for (*colour = 0; *colour < G_N_ELEMENTS(letters); (*colour)++)
    if (strchr(letters[*colour], letter) != NULL)
      return true;
  return false;
}

/* "b L e" or "b-e" is more likely a graph whose ground was forgotten. */
static bool looks_like_graph(const char *text) {
  return strpbrk(text, "0123456789") != NULL ||
         (strpbrk(text, "abcdefghijklmnopqrstuvwxyz") != NULL && strpbrk(text, " -,") != NULL);
}

static UpPosition *read_stalk(const UpRuleset *ruleset, const char *text, GError **error) {
  guint8 colours[UP_LIMIT_GRAPH_EDGES];
  guint n_edges = 0;

  /* The dashes in "L-R-L" are not meant as red edges. */
  if (strpbrk(text, "+-") != NULL && strpbrk(text, "LlBbRrEeGg") != NULL) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("write a stalk in letters alone, as in “LRE”, or in signs alone, as in “+-+”"));
    return NULL;
  }
  for (const char *letter = text; *letter != '\0'; letter++) {
    if (g_ascii_isspace(*letter))
      continue;
    if (!up_graph_check_size(n_edges + 2, n_edges + 1, error))
      return NULL;
    if (!read_colour(*letter, &colours[n_edges++])) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("“%.*s” is not an edge of a stalk; use L for blue, R for red and E for green"),
                  (int)(g_utf8_next_char(letter) - letter), letter);
      return NULL;
    }
  }
  return new_stalk(ruleset, colours, n_edges);
}

static UpPosition *read_position(const UpRuleset *ruleset, const UpArgument *arguments,
                                 guint n_arguments, GError **error) {
  const char *text = up_graph_argument(ruleset, arguments, n_arguments, error);

  if (text == NULL)
    return NULL;
  return looks_like_graph(text) ? up_graph_read(ruleset, &rules, text, error)
                                : read_stalk(ruleset, text, error);
}

/* Whether its colours alone would read back as just this position, with its names and layout. */
static bool is_plain_stalk(const UpPosition *position) {
  const UpGraph *graph = up_position_graph(position);
  g_autofree guint8 *colours = g_new0(guint8, graph->n_edges + 1);

  if (graph->n_edges == 0 || graph->n_vertices != graph->n_edges + 1)
    return graph->n_vertices == 0;

  g_autoptr(UpPosition) plain = new_stalk(position->ruleset, colours, graph->n_edges);
  const UpGraph *stalk = up_position_graph(plain);
  for (guint v = 0; v < graph->n_vertices; v++)
    if (!g_str_equal(graph->vertices[v].name, stalk->vertices[v].name) ||
        !up_graph_points_equal(graph->vertices[v].at, stalk->vertices[v].at))
      return false;
  for (guint e = 0; e < graph->n_edges; e++) {
    const UpGraphEdge *edge = &graph->edges[e];

    if (edge->ends[0] != e || edge->ends[1] != e + 1 || edge->copy != 1 ||
        !up_graph_points_equal(edge->bend, stalk->edges[e].bend))
      return false;
  }
  return true;
}

static void print(const UpPosition *position, GString *text) {
  const UpGraph *graph = up_position_graph(position);
  const gsize start = text->len;

  if (is_plain_stalk(position)) {
    g_string_append_c(text, '"');
    for (guint e = 0; e < graph->n_edges; e++)
      g_string_append(text, edge_kinds[graph->edges[e].kind].word);
    g_string_append_c(text, '"');
    return;
  }
  up_graph_print(position, text);
  /* The name of a lone vertex could be taken for a stalk. */
  if (!looks_like_graph(text->str + start))
    g_string_insert_c(text, (gssize)text->len - 1, ',');
}

static bool is_impartial(const UpPosition *position) {
  const UpGraph *graph = up_position_graph(position);
  guint e = 0;

  while (e < graph->n_edges && graph->edges[e].kind == UP_GREEN)
    e++;
  return e == graph->n_edges;
}

/* The ground becomes one vertex, and loops become labels. */
static void split(const UpPosition *position, UpParts *parts) {
  UpWorker *worker = parts->worker;
  const UpGraph *graph = up_position_graph(position);
  UpSkeleton skeleton = UP_SKELETON_ON_STACK(graph->n_vertices + 1, graph->n_edges);
  g_autofree UpSkeletonEdge *links = g_new(UpSkeletonEdge, graph->n_edges + 1);
  const UpValue loops[] = {[UP_BLUE] = up_value_integer(worker, 1),
                           [UP_RED] = up_value_integer(worker, -1),
                           [UP_GREEN] = up_value_nimber(worker, 1)};
  guint n_links = 0;

  skeleton.n_vertices = graph->n_vertices + 1;
  memset(skeleton.labels, 0, skeleton.n_vertices * sizeof *skeleton.labels);
  for (const UpGraphEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++) {
    const guint from = graph->vertices[edge->ends[0]].is_ground ? 0 : edge->ends[0] + 1;
    const guint to = graph->vertices[edge->ends[1]].is_ground ? 0 : edge->ends[1] + 1;

    if (from == to)
      skeleton.labels[from] = up_value_add(worker, skeleton.labels[from], loops[edge->kind]);
    else
      links[n_links++] = (UpSkeletonEdge){(guint16)from, up_arc(to, edge->kind)};
  }
  up_skeleton_link(&skeleton, links, n_links);
  up_branches_add_parts(&skeleton, parts);
}

const UpRuleset up_hackenbush = {
    .name = "Hackenbush",
    .usage = "Hackenbush(\"LLRE\") or Hackenbush(\"0 L a R b, a E 0\")",
    .title = N_("Hackenbush"),
    .rules = N_("Cut one edge: whatever is then no longer joined to the ground falls. Left cuts "
                "blue edges, Right cuts red ones, and either may cut green."),
    /* A cottage, a bud and a daisy. They are worth ↑∗. */
    .example = "0(0,0) L a(0,1.5) R b(0.5,2.25) R c(2,2.25) R d(2.5,1.5) L 0a(2.5,0), a L d, "
               "c R e(2,3), 0b(0.75,0) R(0,1) 0c(1.75,0), 0d(3.25,0) L f(3.25,0.75) R f, "
               "0e(4.75,0) E g(4.75,1.75) L g R g L g R g L g",
    .read = read_position,
    .print = print,
    .is_impartial = is_impartial,
    .split = split,
    UP_GRAPH_RULESET,
};
