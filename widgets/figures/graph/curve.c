#include "widgets/figures/graph/curve.h"

#define POINTS_IN_STEP (UP_EDGE_LENGTH / UP_GRAPH_UNIT)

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

UpPoint up_curve_point(const UpCurve *curve, double t) {
  if (curve->is_ring) {
    UpPoint centre = between(curve->from, curve->middle, 0.5);
    UpPoint spoke = {curve->from.x - centre.x, curve->from.y - centre.y};
    double angle = 2 * G_PI * t;
    return (UpPoint){centre.x + spoke.x * cos(angle) - spoke.y * sin(angle),
                     centre.y + spoke.x * sin(angle) + spoke.y * cos(angle)};
  }

  UpPoint halfway = between(curve->from, curve->to, 0.5);
  UpPoint chord = between(curve->from, curve->to, t);
  double lift = 4 * t * (1 - t);
  return (UpPoint){chord.x + lift * (curve->middle.x - halfway.x),
                   chord.y + lift * (curve->middle.y - halfway.y)};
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

/* Where one coordinate of a parabola turns back, if it does so between the ends. */
static double turning_point(double from, double middle, double to) {
  double bend = middle - (from + to) / 2;

  return fabs(bend) < 1e-9 ? 0 : CLAMP(0.5 + (to - from) / (8 * bend), 0, 1);
}

UpRect up_curve_bounds(const UpCurve *curve) {
  if (curve->is_ring) {
    double diameter = up_span_between(curve->from, curve->middle);
    return up_rect_around(between(curve->from, curve->middle, 0.5), diameter, diameter);
  }

  UpRect bounds = include(up_rect_around(curve->from, 0, 0), curve->to);
  double x_turn = turning_point(curve->from.x, curve->middle.x, curve->to.x);
  double y_turn = turning_point(curve->from.y, curve->middle.y, curve->to.y);
  return include(include(bounds, up_curve_point(curve, x_turn)), up_curve_point(curve, y_turn));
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
