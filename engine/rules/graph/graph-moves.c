/* Plain moves on a graph, and their names. */

#include "engine/rules/graph/graph-ruleset.h"

static bool cuts(const UpGraph *graph) {
  return graph->rules->style == UP_GRAPH_MOVES_CUT;
}

static guint n_cells(const UpGraph *graph) {
  return cuts(graph) ? graph->n_edges : graph->n_vertices;
}

bool *up_graph_legal_moves(const UpGraph *graph, UpSide side) {
  bool *is_legal = g_new0(bool, n_cells(graph) + 1);

  graph->rules->find_moves(graph, side, is_legal);
  return is_legal;
}

char *up_graph_edge_name(const UpGraph *graph, guint edge) {
  const UpGraphEdge *named = &graph->edges[edge];
  const char *from = graph->vertices[named->ends[0]].name;
  const char *to = graph->vertices[named->ends[1]].name;

  return named->copy > 1 ? g_strdup_printf("%s-%s/%u", from, to, named->copy)
                         : g_strconcat(from, "-", to, NULL);
}

UpMove up_graph_move(const UpGraph *graph, UpSide side, guint cell) {
  char *text = cuts(graph) ? up_graph_edge_name(graph, cell) : g_strdup(graph->vertices[cell].name);

  return (UpMove){.side = side, .text = text, .n_cells = 1, .cells = {cell}};
}

void up_graph_list_moves(const UpPosition *position, UpSide side, UpMoveList *list) {
  const UpGraph *graph = up_position_graph(position);
  g_autofree bool *is_legal = up_graph_legal_moves(graph, side);

  for (guint cell = 0; cell < n_cells(graph) && !list->truncated; cell++)
    if (is_legal[cell])
      up_move_list_take(list, up_graph_move(graph, side, cell));
}

/* These give an index past the last if the text names nothing. */

static guint find_vertex(const UpGraph *graph, const char *text, gsize length) {
  char name[UP_LIMIT_GRAPH_NAME + 1] = "";
  guint v = 0;

  if (length > UP_LIMIT_GRAPH_NAME)
    return graph->n_vertices;
  for (gsize i = 0; i < length; i++)
    name[i] = g_ascii_tolower(text[i]);
  while (v < graph->n_vertices && !g_str_equal(graph->vertices[v].name, name))
    v++;
  return v;
}

static guint find_edge(const UpGraph *graph, const char *text) {
  const char *dash = strchr(text, '-');
  const char *slash = dash != NULL ? dash + strcspn(dash, "/") : NULL;
  guint64 copy = 1;
  guint e = 0;

  if (dash == NULL ||
      (*slash == '/' && !g_ascii_string_to_unsigned(slash + 1, 10, 1, G_MAXUINT, &copy, NULL)))
    return graph->n_edges;

  const guint from = find_vertex(graph, text, (gsize)(dash - text));
  const guint to = find_vertex(graph, dash + 1, (gsize)(slash - dash - 1));
  if (MAX(from, to) == graph->n_vertices)
    return graph->n_edges;

  const guint pair = up_graph_edge_pair(&(UpGraphEdge){.ends = {from, to}});
  while (e < graph->n_edges &&
         (up_graph_edge_pair(&graph->edges[e]) != pair || graph->edges[e].copy != copy))
    e++;
  return e;
}

static bool read_cell(const UpGraph *graph, UpSide side, const char *text, guint *cell) {
  g_autofree bool *is_legal = up_graph_legal_moves(graph, side);

  *cell = cuts(graph) ? find_edge(graph, text) : find_vertex(graph, text, strlen(text));
  return *cell < n_cells(graph) && is_legal[*cell];
}

bool up_graph_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move) {
  guint cell = 0;

  if (!read_cell(up_position_graph(position), side, text, &cell))
    return false;
  *move = up_graph_move(up_position_graph(position), side, cell);
  return true;
}

UpPosition *up_graph_play(const UpPosition *position, UpSide side, const char *text) {
  const UpGraph *graph = up_position_graph(position);
  guint cell = 0;

  if (!read_cell(graph, side, text, &cell))
    return NULL;
  if (cuts(graph))
    return up_graph_remove_edge(position, cell);

  const guint stone = up_graph_find_kind(graph->rules->vertex_kinds, graph->rules->n_vertex_kinds,
                                         up_hue_of(side), false);
  return up_graph_paint_vertex(position, cell, (guint8)stone);
}
