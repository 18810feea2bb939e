/* How the edges and vertices of a graph look. Points are in the drawing space of curve.h. */
#pragma once

#include "widgets/figures/canvas.h"
#include "widgets/figures/graph/curve.h"

/* Of the disc that stands for a vertex where stones are placed, with and without its stone. */
#define UP_STONE_RADIUS 6.2
#define UP_PLACE_RADIUS 4.2

/* True if something that lies within a stone's reach of `bounds` would be in view. */
bool up_graph_in_view(const UpCanvas *canvas, UpRect bounds);

void up_curve_paint(UpCanvas *canvas, const UpCurve *curve, UpStyle style);

/* Left's edges are unbroken, Right's are dashed, and green ones are double. */
void up_graph_draw_edge(UpCanvas *canvas, const UpCurve *curve, UpHue hue);

/* A vertex that only joins edges. */
void up_graph_draw_joint(UpCanvas *canvas, UpPoint at);

void up_graph_draw_stone(UpCanvas *canvas, UpPoint at, UpSide side);

/* A vertex of a game of stones, as it would look with no neighbours. */
void up_graph_draw_kind(UpCanvas *canvas, UpPoint at, const UpGraphKind *kind);

/* All edges and vertices in view. `faint` is optional, and has a flag for each edge. */
void up_graph_draw(UpCanvas *canvas, const UpGraph *graph, const bool *faint);

/* The names of the vertices, and the numbers of later copies of an edge. They keep clear of the
 * edges of `start`, which the graph was played from, so that no move shifts them. */
void up_graph_draw_names(UpCanvas *canvas, const UpGraph *graph, const UpGraph *start);
