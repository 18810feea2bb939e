#include "widgets/figures/graph/gesture.h"

#include <glib/gi18n-lib.h>

/* How near a point must be, in points. No vertex reaches the next snapped point. */
#define VERTEX_REACH 6.0
#define EDGE_REACH 3.5
#define MOVE_REACH 10.0

/* A click may slip this far, in points. */
#define SLIP 3.0

/* In steps of a coordinate. */
enum {
  BEND_SNAP = UP_GRAPH_UNIT / 20,
  LEAST_BEND = UP_GRAPH_UNIT / 8,
  LEAST_LOOP = UP_GRAPH_UNIT / 3,
  LEAST_HEIGHT = UP_GRAPH_UNIT / 4,
  DETOUR = 2 * UP_GRAPH_UNIT / 5,
};

/* Tools */

static guint n_pens(const UpGraphRules *rules) {
  return up_graph_cuts_edges(rules) ? rules->n_edge_kinds : rules->n_vertex_kinds;
}

guint up_graph_n_tools(const UpGraphRules *rules) {
  return n_pens(rules) + 2;
}

UpGraphTool up_graph_tool(const UpGraphRules *rules, guint number) {
  if (number < n_pens(rules))
    return (UpGraphTool){UP_TOOL_PEN, number};
  return (UpGraphTool){.kind = number == n_pens(rules) ? UP_TOOL_MOVE : UP_TOOL_ERASE};
}

const char *up_graph_tool_title(const UpGraphRules *rules, UpGraphTool tool) {
  const UpGraphKind *kinds = up_graph_cuts_edges(rules) ? rules->edge_kinds : rules->vertex_kinds;

  if (tool.kind == UP_TOOL_PEN)
    return _(kinds[tool.paint].title);
  return tool.kind == UP_TOOL_MOVE ? _("Move and bend") : _("Erase");
}

const char *up_graph_tool_help(const UpGraphRules *rules, UpGraphTool tool) {
  if (tool.kind == UP_TOOL_MOVE)
    return _("Drag a vertex to move it, or an edge to bend it.");
  if (tool.kind == UP_TOOL_ERASE)
    return _("Click an edge or a vertex to erase it.");
  if (rules->has_ground)
    return _("Drag from the ground or a vertex to draw an edge, or out and back for a loop. "
             "Click an edge to recolour it. Shift-drag moves a vertex.");
  return _("Click to add or change a vertex, and drag from it to draw an edge. "
           "Shift-drag moves a vertex.");
}

/* Spots */

UpGraphSpot up_spot_of_vertex(const UpGraph *graph, guint vertex) {
  return (UpGraphSpot){UP_SPOT_VERTEX, vertex, graph->vertices[vertex].at};
}

UpGraphSpot up_spot_of_edge(const UpGraph *graph, guint edge) {
  return (UpGraphSpot){UP_SPOT_EDGE, edge,
                       up_graph_from_drawing(up_graph_curve(graph, edge).middle, 1)};
}

bool up_spot_equal(const UpGraphSpot *a, const UpGraphSpot *b) {
  return a->kind == b->kind && a->index == b->index && a->at.x == b->at.x && a->at.y == b->at.y;
}

static bool find_vertex(const UpGraph *graph, UpPoint point, double reach, UpGraphSpot *spot) {
  bool found = false;

  for (guint i = 0; i < graph->n_vertices; i++) {
    double distance = up_span_between(up_graph_to_drawing(graph->vertices[i].at), point);
    if (distance < reach) {
      reach = distance;
      found = true;
      *spot = up_spot_of_vertex(graph, i);
    }
  }
  return found;
}

static bool find_edge(const UpGraph *graph, UpPoint point, double reach, UpGraphSpot *spot) {
  bool found = false;

  for (guint i = 0; i < graph->n_edges; i++) {
    UpCurve curve = up_graph_curve(graph, i);
    if (!up_rect_contains(up_rect_grow(up_curve_bounds(&curve), reach), point))
      continue;
    double distance = up_curve_distance(&curve, point);
    if (distance < reach) {
      reach = distance;
      found = true;
      *spot = (UpGraphSpot){UP_SPOT_EDGE, i, up_graph_from_drawing(point, 1)};
    }
  }
  return found;
}

/* Where an edge can end. A snapped point that a vertex covers stands for that vertex. */
static UpGraphSpot end_at(const UpGraph *graph, UpPoint point) {
  UpGraphSpot spot = {.at = up_graph_from_drawing(point, UP_GRAPH_SNAP)};

  if (graph->rules->has_ground)
    spot.at.y = MAX(spot.at.y, 0);
  if (!find_vertex(graph, point, VERTEX_REACH, &spot))
    find_vertex(graph, up_graph_to_drawing(spot.at), VERTEX_REACH, &spot);
  return spot;
}

UpGraphSpot up_graph_spot_at(const UpGraph *graph, UpPoint point) {
  UpGraphSpot spot;

  if (find_vertex(graph, point, VERTEX_REACH, &spot) || find_edge(graph, point, EDGE_REACH, &spot))
    return spot;
  return end_at(graph, point);
}

UpGraphSpot up_graph_move_spot_at(const UpGraph *graph, UpPoint point) {
  UpGraphSpot spot = {0};

  (up_graph_cuts_edges(graph->rules) ? find_edge : find_vertex)(graph, point, MOVE_REACH, &spot);
  return spot;
}

/* Gestures */

UpGesture up_gesture_begin(UpGraphTool tool, UpGraphSpot spot) {
  return (UpGesture){tool, spot, spot, false};
}

bool up_gesture_can_travel(const UpGesture *gesture) {
  return gesture->tool.kind == UP_TOOL_PEN ||
         (gesture->tool.kind == UP_TOOL_MOVE && gesture->from.kind != UP_SPOT_FREE);
}

bool up_gesture_draws(const UpGesture *gesture) {
  return gesture->travelled && gesture->tool.kind == UP_TOOL_PEN &&
         gesture->from.kind != UP_SPOT_EDGE;
}

/* A moved vertex stays on the ground, or off it. */
static UpPoint keep_level(const UpGraph *graph, guint vertex, UpPoint point) {
  if (graph->rules->has_ground)
    point.y = graph->vertices[vertex].is_ground ? 0 : MIN(point.y, -UP_EDGE_LENGTH / 2);
  return point;
}

void up_gesture_go_to(UpGesture *gesture, const UpGraph *graph, UpPoint point) {
  const UpGraphSpot *from = &gesture->from;

  if (!up_gesture_can_travel(gesture)) {
    gesture->from = gesture->to = up_graph_spot_at(graph, point);
  } else if (from->kind == UP_SPOT_EDGE) {
    gesture->travelled |= up_span_between(up_graph_to_drawing(from->at), point) > SLIP;
    gesture->to.at = up_graph_from_drawing(point, 1);
  } else {
    bool moving = gesture->tool.kind == UP_TOOL_MOVE;
    gesture->to = end_at(graph, moving ? keep_level(graph, from->index, point) : point);
    gesture->travelled |= !up_spot_equal(from, &gesture->to);
  }
}

static UpPosition *erase(const UpGraphSpot *spot, const UpPosition *position) {
  if (spot->kind == UP_SPOT_FREE)
    return NULL;
  return spot->kind == UP_SPOT_VERTEX ? up_graph_remove_vertex(position, spot->index)
                                      : up_graph_remove_edge(position, spot->index);
}

/* A pen rubs out its own kind of vertex, as on a grid. */
static UpPosition *paint(const UpGraphSpot *spot, guint8 kind, const UpPosition *position,
                         GError **error) {
  const UpGraph *graph = up_position_graph(position);

  if (up_graph_cuts_edges(graph->rules))
    return spot->kind == UP_SPOT_EDGE && graph->edges[spot->index].kind != kind
               ? up_graph_paint_edge(position, spot->index, kind)
               : NULL;
  if (spot->kind == UP_SPOT_FREE)
    return up_graph_add_vertex(position, spot->at, kind, error);
  if (spot->kind == UP_SPOT_EDGE || (kind == 0 && graph->vertices[spot->index].kind == 0))
    return NULL;
  return up_graph_paint_vertex(position, spot->index,
                               graph->vertices[spot->index].kind == kind ? 0 : kind);
}

/* The middle of the edge follows the drag. An edge that is nearly straight springs straight. */
static UpPosition *bend(const UpGesture *gesture, const UpPosition *position) {
  const UpGraph *graph = up_position_graph(position);
  const UpGraphEdge *edge = &graph->edges[gesture->from.index];
  UpGraphPoint wanted = {edge->bend.x + gesture->to.at.x - gesture->from.at.x,
                         edge->bend.y + gesture->to.at.y - gesture->from.at.y};
  UpGraphPoint to = up_graph_from_drawing(up_graph_to_drawing(wanted), BEND_SNAP);
  bool is_loop = edge->ends[0] == edge->ends[1];

  if (!is_loop && hypot(to.x, to.y) < LEAST_BEND)
    to = (UpGraphPoint){0};
  if (graph->rules->has_ground) {
    int level = (graph->vertices[edge->ends[0]].at.y + graph->vertices[edge->ends[1]].at.y) / 2;
    to.y = MAX(to.y, LEAST_HEIGHT - level);
  }
  if ((is_loop && hypot(to.x, to.y) < LEAST_LOOP) || (to.x == edge->bend.x && to.y == edge->bend.y))
    return NULL;
  return up_graph_bend_edge(position, gesture->from.index, to);
}

/* Whether the edge seems to meet a vertex that it does not, or lies on another edge's middle. */
static bool is_in_the_way(const UpGraph *graph, guint edge, const UpCurve *curve) {
  const guint *ends = graph->edges[edge].ends;

  if (graph->rules->has_ground && curve->middle.y > -VERTEX_REACH)
    return true;
  for (guint i = 0; i < graph->n_vertices; i++) {
    UpPoint at = up_graph_to_drawing(graph->vertices[i].at);
    if (i != ends[0] && i != ends[1] && up_curve_distance(curve, at) < EDGE_REACH)
      return true;
  }
  for (guint i = 0; i < edge; i++) {
    const guint *others = graph->edges[i].ends;
    bool parallel = MIN(others[0], others[1]) == MIN(ends[0], ends[1]) &&
                    MAX(others[0], others[1]) == MAX(ends[0], ends[1]);
    if (parallel && up_span_between(up_graph_curve(graph, i).middle, curve->middle) < EDGE_REACH)
      return true;
  }
  return false;
}

/* The position with its last edge bent round what is in the way, if a few tries find room. */
static UpPosition *steer_last_edge(const UpPosition *position) {
  static const double tries[] = {1, -1, 1.75, -1.75, 2.5, -2.5};
  const UpGraph *graph = up_position_graph(position);
  guint edge = graph->n_edges - 1;
  UpCurve curve = up_graph_curve(graph, edge);
  UpPoint heading = up_curve_heading(&curve, 0.5);
  UpPoint halfway = {(curve.from.x + curve.to.x) / 2, (curve.from.y + curve.to.y) / 2};

  if (curve.is_loop || !is_in_the_way(graph, edge, &curve))
    return up_position_ref(position);
  for (guint i = 0; i < G_N_ELEMENTS(tries); i++) {
    double depth = tries[i] * DETOUR * UP_EDGE_LENGTH / UP_GRAPH_UNIT;
    UpPoint aside = {depth * heading.y, -depth * heading.x};
    curve.middle = (UpPoint){halfway.x + aside.x, halfway.y + aside.y};
    if (!is_in_the_way(graph, edge, &curve))
      return up_graph_bend_edge(position, edge, up_graph_from_drawing(aside, BEND_SNAP));
  }
  return up_position_ref(position);
}

static UpPosition *draw_edge(const UpGesture *gesture, const UpPosition *position, GError **error) {
  const UpGraphRules *rules = up_position_graph(position)->rules;
  const UpGraphSpot *spots[] = {&gesture->from, &gesture->to};
  g_autoptr(UpPosition) grown = up_position_ref(position);
  guint ends[2];

  /* Where there can be no loop, coming back takes the gesture back. */
  if (up_spot_equal(spots[0], spots[1]) && !rules->is_multigraph)
    return NULL;
  for (guint i = 0; i < 2; i++) {
    if (spots[i]->kind == UP_SPOT_VERTEX) {
      ends[i] = spots[i]->index;
    } else if (i == 1 && up_spot_equal(spots[0], spots[1])) {
      ends[i] = ends[0];
    } else {
      g_autoptr(UpPosition) before = grown;
      ends[i] = up_position_graph(before)->n_vertices;
      grown = up_graph_add_vertex(before, spots[i]->at, 0, error);
      if (grown == NULL)
        return NULL;
    }
  }

  guint8 kind = up_graph_cuts_edges(rules) ? gesture->tool.paint : 0;
  g_autoptr(UpPosition) joined = up_graph_add_edge(grown, ends[0], ends[1], kind, error);
  return joined != NULL ? steer_last_edge(joined) : NULL;
}

UpPosition *up_gesture_apply(const UpGesture *gesture, const UpPosition *position, GError **error) {
  const UpGraphSpot *from = &gesture->from;
  UpGraphTool tool = gesture->tool;

  if (tool.kind == UP_TOOL_ERASE)
    return erase(from, position);
  if (!gesture->travelled)
    return tool.kind == UP_TOOL_PEN ? paint(from, tool.paint, position, error) : NULL;
  if (up_gesture_draws(gesture))
    return draw_edge(gesture, position, error);
  if (from->kind == UP_SPOT_EDGE)
    return bend(gesture, position);
  return gesture->to.kind == UP_SPOT_FREE
             ? up_graph_move_vertex(position, from->index, gesture->to.at)
             : NULL;
}
