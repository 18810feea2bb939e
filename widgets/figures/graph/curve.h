/* The geometry of a drawn graph. Its *drawing space* is measured in points from the graph's own
 * origin, with y running down, so the ground is y = 0 and all else lies at negative y. */
#pragma once

#include "engine/rules/graph/graph.h"
#include "widgets/figures/geometry.h"

#include <math.h>

/* The usual length of an edge, in points. */
#define UP_EDGE_LENGTH 26.0

/* A parabola from one end through `middle` to the other; or a petal, from its vertex out to
 * `middle` and back. Both are cubic curves. */
typedef struct {
  UpPoint from;
  UpPoint middle;
  UpPoint to;
  bool is_loop;
} UpCurve;

UpPoint up_graph_to_drawing(UpGraphPoint at);

/* The nearest point whose coordinates are multiples of `step`. */
UpGraphPoint up_graph_from_drawing(UpPoint point, int step);

static inline double up_span_between(UpPoint a, UpPoint b) {
  return hypot(a.x - b.x, a.y - b.y);
}

UpCurve up_graph_curve(const UpGraph *graph, guint edge);

/* `t` runs from 0 to 1. */
UpPoint up_curve_point(const UpCurve *curve, double t);

/* The four points that define the part from `t0` to `t1` as a Bézier curve. */
void up_curve_controls(const UpCurve *curve, double t0, double t1, UpPoint controls[4]);

bool up_curve_is_straight(const UpCurve *curve);

/* Of length 1; or of length 0 where the curve stands still. */
UpPoint up_curve_heading(const UpCurve *curve, double t);

double up_curve_length(const UpCurve *curve);
double up_curve_distance(const UpCurve *curve, UpPoint point);
UpRect up_curve_bounds(const UpCurve *curve);

/* Of all vertices and edges. An empty graph has only the origin. */
UpRect up_graph_bounds(const UpGraph *graph);
