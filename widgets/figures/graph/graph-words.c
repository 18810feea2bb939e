/* The parts of a graph's board, in words for a screen reader. */
#include "widgets/figures/graph/graph-board.h"

#include <glib/gi18n-lib.h>

static char *describe_edge(const UpGraph *graph, guint edge) {
  g_autofree char *name = up_graph_edge_name(graph, edge);

  /* Translators: the name of an edge or a vertex, such as a-b, and what kind it is. */
  return g_strdup_printf(C_("graph", "%s, %s"), name,
                         _(graph->rules->edge_kinds[graph->edges[edge].kind].title));
}

/* What the picture tells by the mark in an empty vertex. NULL if there is no such mark. */
static const char *who_may_play(const UpGraph *graph, guint vertex) {
  if (up_graph_cuts_edges(graph->rules) || graph->vertices[vertex].kind != 0)
    return NULL;

  g_autofree bool *left_may = up_graph_legal_moves(graph, UP_LEFT);
  g_autofree bool *right_may = up_graph_legal_moves(graph, UP_RIGHT);
  if (left_may[vertex])
    return right_may[vertex] ? NULL : _("only Left may play here");
  return right_may[vertex] ? _("only Right may play here") : _("neither may play here");
}

static char *describe_vertex(const UpGraph *graph, guint vertex) {
  const UpVertex *own = &graph->vertices[vertex];
  const char *who = who_may_play(graph, vertex);
  GString *words = g_string_new(NULL);
  guint degree = 0;

  for (guint i = 0; i < graph->n_edges; i++)
    degree += graph->edges[i].ends[0] == vertex || graph->edges[i].ends[1] == vertex;
  g_string_printf(words, C_("graph", "%s, %s"), own->name,
                  own->is_ground ? _("On the ground")
                                 : _(graph->rules->vertex_kinds[own->kind].title));
  if (who != NULL)
    g_string_append_printf(words, ", %s", who);
  g_string_append(words, ", ");
  g_string_append_printf(words, ngettext("%u edge", "%u edges", degree), degree);
  return g_string_free(words, false);
}

static char *describe_spot(const UpGraph *graph, const UpGraphSpot *spot) {
  double x = (double)spot->at.x / UP_GRAPH_UNIT;
  double y = (double)spot->at.y / UP_GRAPH_UNIT;

  if (spot->kind == UP_SPOT_VERTEX)
    return describe_vertex(graph, spot->index);
  if (spot->kind == UP_SPOT_EDGE)
    return describe_edge(graph, spot->index);
  if (graph->rules->has_ground && spot->at.y == 0)
    return g_strdup_printf(_("Ground, %g across"), x);
  return g_strdup_printf(_("Free, %g across, %g up"), x, y);
}

static char *describe_sketch(const UpGraphBoard *board, const UpGraphSketch *sketch) {
  const UpGesture *gesture = &sketch->gesture;
  g_autofree char *to = describe_spot(board->graph, &gesture->to);
  g_autoptr(GError) error = NULL;

  if (sketch->stage != UP_SKETCH_HELD)
    return g_steal_pointer(&to);
  g_autoptr(UpPosition) draft = up_gesture_apply(gesture, board->view->position, &error);
  if (error != NULL)
    return g_strdup_printf("%s: %s", to, error->message);
  return g_strdup_printf(gesture->from.kind == UP_SPOT_EDGE   ? _("Bending %s")
                         : gesture->tool.kind == UP_TOOL_MOVE ? _("Moving to %s")
                                                              : _("Drawing to %s"),
                         to);
}

char *up_graph_describe(const UpFigure *figure, const UpPart *part) {
  const UpGraphBoard *board = (const UpGraphBoard *)figure;
  const UpGraphSketch *sketch = up_graph_board_sketch(board);

  if (part->kind == UP_PART_LINK)
    return describe_edge(board->graph, part->index);
  if (part->kind == UP_PART_VERTEX)
    return describe_vertex(board->graph, part->index);
  return sketch != NULL ? describe_sketch(board, sketch) : g_strdup(_("Drawing sheet"));
}
