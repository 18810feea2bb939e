/* Graph positions and their edits. */

#include "engine/rules/graph/graph-layout.h"
#include "engine/rules/graph/graph-ruleset.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_COORDINATE = UP_LIMIT_GRAPH_REACH * UP_GRAPH_UNIT,
  N_LETTERS = 26,
};

/* The edges follow the vertices. */
typedef struct {
  UpPosition head;
  UpGraph graph;
  UpVertex vertices[];
} GraphPosition;

/* An empty graph with room for so much. */
static GraphPosition *new_position(const UpRuleset *ruleset, const UpGraphRules *rules,
                                   gsize n_vertices, gsize n_edges) {
  GraphPosition *position = up_position_alloc(
      ruleset, sizeof *position + n_vertices * sizeof(UpVertex) + n_edges * sizeof(UpGraphEdge));

  position->graph = (UpGraph){.rules = rules,
                              .vertices = position->vertices,
                              .edges = (UpGraphEdge *)(position->vertices + n_vertices)};
  return position;
}

/* With room for one more vertex and one more edge. */
static GraphPosition *new_copy(const UpRuleset *ruleset, const UpGraph *graph) {
  GraphPosition *copy =
      new_position(ruleset, graph->rules, graph->n_vertices + 1, graph->n_edges + 1);

  for (guint v = 0; v < graph->n_vertices; v++)
    copy->graph.vertices[v] = graph->vertices[v];
  for (guint e = 0; e < graph->n_edges; e++)
    copy->graph.edges[e] = graph->edges[e];
  copy->graph.n_vertices = graph->n_vertices;
  copy->graph.n_edges = graph->n_edges;
  copy->graph.is_arranged = graph->is_arranged;
  return copy;
}

UpPosition *up_graph_position_new(const UpRuleset *ruleset, const UpGraph *graph) {
  return &new_copy(ruleset, graph)->head;
}

const UpGraph *up_position_graph(const UpPosition *position) {
  g_assert(position->ruleset->shape == UP_SHAPE_GRAPH);
  return &((const GraphPosition *)position)->graph;
}

static GraphPosition *copy_to_recolour(const UpPosition *position) {
  return new_copy(position->ruleset, up_position_graph(position));
}

static GraphPosition *copy_to_reshape(const UpPosition *position) {
  GraphPosition *copy = copy_to_recolour(position);

  copy->graph.is_arranged = false;
  return copy;
}

bool up_graph_check_size(gsize n_vertices, gsize n_edges, GError **error) {
  if (n_edges > UP_LIMIT_GRAPH_EDGES)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the graph is beyond the limit of %d edges"),
                UP_LIMIT_GRAPH_EDGES);
  else if (n_vertices > UP_LIMIT_GRAPH_VERTICES)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the graph is beyond the limit of %d vertices"),
                UP_LIMIT_GRAPH_VERTICES);
  else
    return true;
  return false;
}

guint up_graph_find_kind(const UpGraphKind *kinds, guint n_kinds, UpHue hue, bool is_tint) {
  guint kind = 0;

  while (kind < n_kinds && (kinds[kind].hue != hue || kinds[kind].is_tint != is_tint))
    kind++;
  return kind;
}

static guint leader_of(guint *leaders, guint member) {
  while (leaders[member] != member)
    member = leaders[member] = leaders[leaders[member]];
  return member;
}

bool *up_graph_standing(const UpGraph *graph, const bool *is_cut) {
  const guint ground = graph->n_vertices;
  g_autofree guint *leaders = g_new(guint, ground + 1);
  bool *stands = g_new0(bool, ground + 1);

  for (guint v = 0; v <= ground; v++)
    leaders[v] = v < ground && graph->vertices[v].is_ground ? ground : v;
  for (guint e = 0; e < graph->n_edges; e++)
    if (is_cut == NULL || !is_cut[e]) {
      const guint a = leader_of(leaders, graph->edges[e].ends[0]);
      const guint b = leader_of(leaders, graph->edges[e].ends[1]);

      leaders[MIN(a, b)] = MAX(a, b);
    }
  for (guint v = 0; v < ground; v++)
    stands[v] = leader_of(leaders, v) == ground;
  return stands;
}

/* Flags the edges that fall with those that are flagged. */
static void let_fall(const UpGraph *graph, bool *is_gone) {
  if (!graph->rules->has_ground)
    return;

  g_autofree bool *stands = up_graph_standing(graph, is_gone);
  for (guint e = 0; e < graph->n_edges; e++)
    is_gone[e] |= !stands[graph->edges[e].ends[0]];
}

bool *up_graph_falling(const UpGraph *graph, guint edge) {
  bool *is_gone = g_new0(bool, graph->n_edges);

  g_assert(edge < graph->n_edges);
  is_gone[edge] = true;
  let_fall(graph, is_gone);
  return is_gone;
}

/* `vertex` may be past the last, for none. */
static UpPosition *without(const UpPosition *position, guint vertex, const bool *is_gone) {
  const UpGraph *old = up_position_graph(position);
  GraphPosition *edited =
      new_position(position->ruleset, old->rules, old->n_vertices, old->n_edges);
  UpGraph *graph = &edited->graph;
  g_autofree bool *has_edge = g_new0(bool, old->n_vertices);
  g_autofree guint *indices = g_new0(guint, old->n_vertices);

  for (guint e = 0; e < old->n_edges; e++)
    if (!is_gone[e])
      has_edge[old->edges[e].ends[0]] = has_edge[old->edges[e].ends[1]] = true;
  for (guint v = 0; v < old->n_vertices; v++)
    if (v != vertex && (has_edge[v] || !old->rules->has_ground)) {
      indices[v] = graph->n_vertices;
      graph->vertices[graph->n_vertices++] = old->vertices[v];
    }
  for (guint e = 0; e < old->n_edges; e++)
    if (!is_gone[e]) {
      UpGraphEdge *edge = &graph->edges[graph->n_edges++];

      *edge = old->edges[e];
      edge->ends[0] = indices[edge->ends[0]];
      edge->ends[1] = indices[edge->ends[1]];
    }
  return &edited->head;
}

UpPosition *up_graph_remove_edge(const UpPosition *position, guint edge) {
  g_autofree bool *is_gone = up_graph_falling(up_position_graph(position), edge);

  return without(position, G_MAXUINT, is_gone);
}

UpPosition *up_graph_remove_vertex(const UpPosition *position, guint vertex) {
  const UpGraph *graph = up_position_graph(position);
  g_autofree bool *is_gone = g_new0(bool, graph->n_edges + 1);

  g_assert(vertex < graph->n_vertices);
  for (guint e = 0; e < graph->n_edges; e++)
    is_gone[e] = graph->edges[e].ends[0] == vertex || graph->edges[e].ends[1] == vertex;
  let_fall(graph, is_gone);
  return without(position, vertex, is_gone);
}

/* On the ground the names are 0, 0a, 0b, …, 0z, 0aa, …; elsewhere 1, 2, 3, … */
static void write_name(UpVertex *vertex, guint serial) {
  guint length = 1;

  memset(vertex->name, 0, sizeof vertex->name);
  g_snprintf(vertex->name, sizeof vertex->name, "%u", vertex->is_ground ? 0 : serial + 1);
  for (guint rest = serial; vertex->is_ground && rest > 0; rest = (rest - 1) / N_LETTERS) {
    memmove(vertex->name + 2, vertex->name + 1, length++ - 1);
    vertex->name[1] = (char)('a' + (rest - 1) % N_LETTERS);
  }
}

static void name_afresh(const UpGraph *graph, UpVertex *vertex) {
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  guint serial = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    g_hash_table_add(taken, graph->vertices[v].name);
  do
    write_name(vertex, serial++);
  while (g_hash_table_contains(taken, vertex->name));
}

static UpGraphPoint within_reach(UpGraphPoint point) {
  return (UpGraphPoint){CLAMP(point.x, -MOST_COORDINATE, MOST_COORDINATE),
                        CLAMP(point.y, -MOST_COORDINATE, MOST_COORDINATE)};
}

static void place(const UpGraphRules *rules, UpVertex *vertex, UpGraphPoint at) {
  vertex->at = within_reach(at);
  if (rules->has_ground)
    vertex->at.y = vertex->is_ground ? 0 : MAX(vertex->at.y, 1);
}

UpPosition *up_graph_add_vertex(const UpPosition *position, UpGraphPoint at, guint8 kind,
                                GError **error) {
  const UpGraph *graph = up_position_graph(position);
  UpVertex vertex = {.kind = kind, .is_ground = graph->rules->has_ground && at.y <= 0};

  g_assert(kind < graph->rules->n_vertex_kinds);
  if (!up_graph_check_size(graph->n_vertices + 1, graph->n_edges, error))
    return NULL;
  place(graph->rules, &vertex, at);
  name_afresh(graph, &vertex);

  GraphPosition *edited = copy_to_reshape(position);
  edited->graph.vertices[edited->graph.n_vertices++] = vertex;
  return &edited->head;
}

static guint free_copy_number(const UpGraph *graph, guint pair) {
  g_autofree bool *is_taken = g_new0(bool, UP_LIMIT_GRAPH_EDGES + 2);
  guint copy = 1;

  for (guint e = 0; e < graph->n_edges; e++)
    is_taken[graph->edges[e].copy] |= up_graph_edge_pair(&graph->edges[e]) == pair;
  while (is_taken[copy])
    copy++;
  return copy;
}

static bool check_edge(const UpGraph *graph, const UpGraphEdge *edge, GError **error) {
  g_autofree bool *stands = up_graph_standing(graph, NULL);
  const char *fault = NULL;

  if (!graph->rules->is_multigraph && edge->ends[0] == edge->ends[1])
    fault = _("in this game an edge cannot join a vertex to itself");
  else if (!graph->rules->is_multigraph && edge->copy > 1)
    fault = _("these vertices are joined already");
  else if (graph->rules->has_ground && !stands[edge->ends[0]] && !stands[edge->ends[1]])
    fault = _("an edge must be joined to the ground");
  if (fault != NULL)
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, fault);
  return fault == NULL && up_graph_check_size(graph->n_vertices, graph->n_edges + 1, error);
}

UpPosition *up_graph_add_edge(const UpPosition *position, guint from, guint to, guint8 kind,
                              GError **error) {
  const UpGraph *old = up_position_graph(position);
  UpGraphEdge edge = {.ends = {from, to}, .kind = kind};

  g_assert(from < old->n_vertices && to < old->n_vertices && kind < old->rules->n_edge_kinds);
  edge.copy = free_copy_number(old, up_graph_edge_pair(&edge));
  if (!check_edge(old, &edge, error))
    return NULL;

  GraphPosition *edited = copy_to_reshape(position);
  UpGraph *graph = &edited->graph;
  graph->edges[graph->n_edges++] = edge;

  g_autofree UpGraphPoint *bends = up_graph_fan_edges(graph);
  for (guint e = 0; e < graph->n_edges; e++)
    if (up_graph_edge_pair(&graph->edges[e]) == up_graph_edge_pair(&edge))
      graph->edges[e].bend = bends[e];
  return &edited->head;
}

UpPosition *up_graph_move_vertex(const UpPosition *position, guint vertex, UpGraphPoint to) {
  GraphPosition *edited = copy_to_reshape(position);

  g_assert(vertex < edited->graph.n_vertices);
  place(edited->graph.rules, &edited->graph.vertices[vertex], to);
  return &edited->head;
}

UpPosition *up_graph_bend_edge(const UpPosition *position, guint edge, UpGraphPoint bend) {
  GraphPosition *edited = copy_to_reshape(position);
  UpGraphEdge *bent = &edited->graph.edges[edge];

  g_assert(edge < edited->graph.n_edges);
  if (bent->ends[0] != bent->ends[1] || bend.x != 0 || bend.y != 0)
    bent->bend = within_reach(bend);
  return &edited->head;
}

UpPosition *up_graph_paint_vertex(const UpPosition *position, guint vertex, guint8 kind) {
  GraphPosition *edited = copy_to_recolour(position);

  g_assert(vertex < edited->graph.n_vertices && kind < edited->graph.rules->n_vertex_kinds);
  edited->graph.vertices[vertex].kind = kind;
  return &edited->head;
}

UpPosition *up_graph_paint_edge(const UpPosition *position, guint edge, guint8 kind) {
  GraphPosition *edited = copy_to_recolour(position);

  g_assert(edge < edited->graph.n_edges && kind < edited->graph.rules->n_edge_kinds);
  edited->graph.edges[edge].kind = kind;
  return &edited->head;
}

UpPosition *up_graph_arrange(const UpPosition *position) {
  GraphPosition *edited = copy_to_reshape(position);

  up_graph_lay_out(&edited->graph);
  return &edited->head;
}

static guint8 counterpart(const UpGraphKind *kinds, guint n_kinds, guint8 kind) {
  const UpHue hue = kinds[kind].hue;

  if (hue != UP_HUE_LEFT && hue != UP_HUE_RIGHT)
    return kind;
  return (guint8)up_graph_find_kind(kinds, n_kinds, hue == UP_HUE_LEFT ? UP_HUE_RIGHT : UP_HUE_LEFT,
                                    kinds[kind].is_tint);
}

UpPosition *up_graph_negate(const UpPosition *position) {
  GraphPosition *negative = copy_to_recolour(position);
  const UpGraph *graph = &negative->graph;
  const UpGraphRules *rules = graph->rules;

  for (UpVertex *vertex = graph->vertices; vertex < graph->vertices + graph->n_vertices; vertex++)
    vertex->kind = counterpart(rules->vertex_kinds, rules->n_vertex_kinds, vertex->kind);
  for (UpGraphEdge *edge = graph->edges; edge < graph->edges + graph->n_edges; edge++)
    edge->kind = counterpart(rules->edge_kinds, rules->n_edge_kinds, edge->kind);
  return &negative->head;
}
