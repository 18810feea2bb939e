#include "widgets/figures/graph/curve.h"

#define POINTS_IN_STEP (UP_EDGE_LENGTH / UP_GRAPH_UNIT)

/* How far to each side a petal's controls lie, for its length. It is about half as wide as long. */
#define PETAL_SPREAD 0.95

/* A curve is measured as a chain of this many straight pieces. */
enum {
  PIECES = 16
};

UpPoint up_graph_to_drawing(UpGraphPoint at) {
  return (UpPoint){at.x * POINTS_IN_STEP, -at.y * POINTS_IN_STEP};
}

UpGraphPoint up_graph_from_drawing(UpPoint point, int step) {
  return (UpGraphPoint){step * (gint32)lround(point.x / POINTS_IN_STEP / step),
                        step * (gint32)lround(-point.y / POINTS_IN_STEP / step)};
}

static UpPoint between(UpPoint a, UpPoint b, double t) {
  return (UpPoint){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
}

UpCurve up_graph_curve(const UpGraph *graph, guint edge) {
  const guint *ends = graph->edges[edge].ends;
  UpPoint from = up_graph_to_drawing(graph->vertices[ends[0]].at);
  UpPoint to = up_graph_to_drawing(graph->vertices[ends[1]].at);
  UpPoint bend = up_graph_to_drawing(graph->edges[edge].bend);
  UpPoint halfway = between(from, to, 0.5);

  return (UpCurve){from, {halfway.x + bend.x, halfway.y + bend.y}, to, ends[0] == ends[1]};
}

/* The blossom of the cubic: de Casteljau's steps, each with a parameter of its own. The middle of a
 * cubic lies 3/4 of the way from halfway between its ends to halfway between its controls. */
static UpPoint blossom(const UpCurve *curve, double t1, double t2, double t3) {
  UpPoint halfway = between(curve->from, curve->to, 0.5);
  UpPoint bend = {curve->middle.x - halfway.x, curve->middle.y - halfway.y};
  UpPoint apex = between(halfway, curve->middle, 4.0 / 3);
  UpPoint spread = curve->is_loop ? (UpPoint){-PETAL_SPREAD * bend.y, PETAL_SPREAD * bend.x}
                                  : (UpPoint){(curve->to.x - curve->from.x) / 6,
                                              (curve->to.y - curve->from.y) / 6};
  UpPoint first = {apex.x - spread.x, apex.y - spread.y};
  UpPoint second = {apex.x + spread.x, apex.y + spread.y};
  UpPoint inner = between(first, second, t1);

  return between(between(between(curve->from, first, t1), inner, t2),
                 between(inner, between(second, curve->to, t1), t2), t3);
}

UpPoint up_curve_point(const UpCurve *curve, double t) {
  return blossom(curve, t, t, t);
}

void up_curve_controls(const UpCurve *curve, double t0, double t1, UpPoint controls[4]) {
  for (guint i = 0; i < 4; i++)
    controls[i] = blossom(curve, i > 0 ? t1 : t0, i > 1 ? t1 : t0, i > 2 ? t1 : t0);
}

bool up_curve_is_straight(const UpCurve *curve) {
  return up_span_between(between(curve->from, curve->to, 0.5), curve->middle) < 0.01;
}

UpPoint up_curve_heading(const UpCurve *curve, double t) {
  UpPoint behind = up_curve_point(curve, t - 0.01);
  UpPoint ahead = up_curve_point(curve, t + 0.01);
  double span = MAX(up_span_between(behind, ahead), 1e-9);

  return (UpPoint){(ahead.x - behind.x) / span, (ahead.y - behind.y) / span};
}

static UpPoint joint(const UpCurve *curve, guint index) {
  return up_curve_point(curve, (double)index / PIECES);
}

double up_curve_length(const UpCurve *curve) {
  double length = 0;

  for (guint i = 0; i < PIECES; i++)
    length += up_span_between(joint(curve, i), joint(curve, i + 1));
  return length;
}

static double distance_to_piece(UpPoint a, UpPoint b, UpPoint point) {
  UpPoint along = {b.x - a.x, b.y - a.y};
  double squared = MAX(along.x * along.x + along.y * along.y, 1e-9);
  double t = ((point.x - a.x) * along.x + (point.y - a.y) * along.y) / squared;

  return up_span_between(between(a, b, CLAMP(t, 0, 1)), point);
}

double up_curve_distance(const UpCurve *curve, UpPoint point) {
  double least = INFINITY;

  for (guint i = 0; i < PIECES; i++)
    least = fmin(least, distance_to_piece(joint(curve, i), joint(curve, i + 1), point));
  return least;
}

static UpRect include(UpRect bounds, UpPoint point) {
  return up_rect_union(bounds, up_rect_around(point, 0, 0));
}

UpRect up_curve_bounds(const UpCurve *curve) {
  UpRect bounds = include(up_rect_around(curve->from, 0, 0), curve->to);

  if (!up_curve_is_straight(curve))
    for (guint i = 1; i < PIECES; i++)
      bounds = include(bounds, joint(curve, i));
  return bounds;
}

UpRect up_graph_bounds(const UpGraph *graph) {
  if (graph->n_vertices == 0)
    return (UpRect){0};

  UpRect bounds = up_rect_around(up_graph_to_drawing(graph->vertices[0].at), 0, 0);
  for (guint i = 1; i < graph->n_vertices; i++)
    bounds = include(bounds, up_graph_to_drawing(graph->vertices[i].at));
  for (guint i = 0; i < graph->n_edges; i++) {
    UpCurve curve = up_graph_curve(graph, i);
    bounds = up_rect_union(bounds, up_curve_bounds(&curve));
  }
  return bounds;
}
