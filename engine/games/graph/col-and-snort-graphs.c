/* Col and Snort on any graph. */

#include "engine/games/games.h"
#include "engine/games/graph/tints.h"
#include "engine/rules/graph/graph-ruleset.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY,
  LEFT_STONE,
  RIGHT_STONE,
  LEFT_ONLY,
  RIGHT_ONLY,
};

static const UpGraphKind vertex_kinds[] = {
    [EMPTY] = {"", "", N_("Empty"), UP_HUE_PLAIN, false},
    [LEFT_STONE] = {"L", "xXB", N_("Left’s stone"), UP_HUE_LEFT, false},
    [RIGHT_STONE] = {"R", "oO", N_("Right’s stone"), UP_HUE_RIGHT, false},
    [LEFT_ONLY] = {"onlyL", "", N_("Kept for Left"), UP_HUE_LEFT, true},
    [RIGHT_ONLY] = {"onlyR", "", N_("Kept for Right"), UP_HUE_RIGHT, true},
};

static const UpGraphKind edge_kinds[] = {{"", "", N_("Edge"), UP_HUE_PLAIN, false}};

static const UpGraphRules col_rules;

static UpTintGame game_of(const UpGraph *graph) {
  return graph->rules == &col_rules ? UP_COL : UP_SNORT;
}

static void find_tints(const UpGraph *graph, guint32 *tints) {
  static const UpTint own[] = {[EMPTY] = UP_TINT_NONE,
                               [LEFT_STONE] = UP_TINT_DEAD,
                               [RIGHT_STONE] = UP_TINT_DEAD,
                               [LEFT_ONLY] = UP_TINT_LEFT_ONLY,
                               [RIGHT_ONLY] = UP_TINT_RIGHT_ONLY};

  for (guint v = 0; v < graph->n_vertices; v++)
    tints[v] = own[graph->vertices[v].kind];
  for (const UpGraphEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    for (guint end = 0; end < 2; end++) {
      const guint kind = graph->vertices[edge->ends[end]].kind;

      if (kind == LEFT_STONE || kind == RIGHT_STONE)
        tints[edge->ends[1 - end]] |=
            up_tint_beside(game_of(graph), kind == LEFT_STONE ? UP_LEFT : UP_RIGHT);
    }
}

static void find_moves(const UpGraph *graph, UpSide side, bool *is_legal) {
  g_autofree guint32 *tints = g_new0(guint32, graph->n_vertices + 1);

  find_tints(graph, tints);
  for (guint v = 0; v < graph->n_vertices; v++)
    is_legal[v] = up_tint_allows(tints[v], side);
}

#define RULES                                                                                      \
  .vertex_kinds = vertex_kinds, .n_vertex_kinds = G_N_ELEMENTS(vertex_kinds),                      \
  .edge_kinds = edge_kinds, .n_edge_kinds = G_N_ELEMENTS(edge_kinds),                              \
  .style = UP_GRAPH_MOVES_MARK, .find_moves = find_moves

static const UpGraphRules col_rules = {RULES};
static const UpGraphRules snort_rules = {RULES};

static UpPosition *read_position(const UpRuleset *ruleset, const UpArgument *arguments,
                                 guint n_arguments, GError **error) {
  const UpGraphRules *rules = ruleset == &up_col_graph ? &col_rules : &snort_rules;
  const char *text = up_graph_argument(ruleset, arguments, n_arguments, error);

  return text != NULL ? up_graph_read(ruleset, rules, text, error) : NULL;
}

static void split(const UpPosition *position, UpParts *parts) {
  const UpGraph *graph = up_position_graph(position);
  UpSkeleton skeleton = UP_SKELETON_ON_STACK(graph->n_vertices, graph->n_edges);
  g_autofree UpSkeletonEdge *links = g_new(UpSkeletonEdge, graph->n_edges + 1);

  skeleton.n_vertices = graph->n_vertices;
  find_tints(graph, skeleton.labels);
  for (guint e = 0; e < graph->n_edges; e++)
    links[e] =
        (UpSkeletonEdge){(guint16)graph->edges[e].ends[0], up_arc(graph->edges[e].ends[1], 0)};
  up_skeleton_link(&skeleton, links, graph->n_edges);
  up_tints_add_parts(&skeleton, game_of(graph), parts);
}

const UpRuleset up_col_graph = {
    .name = "ColGraph",
    .usage = "ColGraph(\"a-b-c-a, c-d=L\")",
    .title = N_("Col on a Graph"),
    .rules = N_("Put a stone on an empty vertex that is not joined to one of your own stones. Left "
                "has the solid blue stones, and Right the red."),
    .example = "a(0,0)=L-b(0,1.5)-c(1,0.75)-a, c-d(2.25,0.75)-e(3.25,1.5)-f(3.25,0)-d",
    .read = read_position,
    .print = up_graph_print,
    .split = split,
    UP_GRAPH_RULESET,
};

const UpRuleset up_snort_graph = {
    .name = "SnortGraph",
    .usage = "SnortGraph(\"a-b-c-a, c-d=L\")",
    .title = N_("Snort on a Graph"),
    .rules = N_("Put a stone on an empty vertex that is not joined to an enemy stone. Left has the "
                "solid blue stones, and Right the red."),
    .example = "a(0,1)=L-b(1,1)-c(2,1)-d(3,1)-e(3.75,1.75)=R, c-f(2,2), c-g(2,0), d-h(3.75,0.25)",
    .read = read_position,
    .print = up_graph_print,
    .split = split,
    UP_GRAPH_RULESET,
};
