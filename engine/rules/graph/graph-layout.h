/* The automatic layout of graphs. It depends on neither colours nor names. Texts without
 * coordinates rely on it, so it uses integers alone, and is the same on every machine. */
#pragma once

#include "engine/rules/graph/graph.h"

/* Sets every place and bend, and `is_arranged`. */
void up_graph_lay_out(UpGraph *graph);

/* A bend for each edge, given the places: lone edges are straight, edges with the same ends bow
 * apart, and loops share the widest gap at their vertex. Free it. */
UpGraphPoint *up_graph_fan_edges(const UpGraph *graph);

static inline bool up_graph_points_equal(UpGraphPoint a, UpGraphPoint b) {
  return a.x == b.x && a.y == b.y;
}

/* For the files of the layout. */

/* The edges at vertex v are edges[starts[v]] to edges[starts[v + 1] - 1], in their order. A loop is
 * listed once. */
typedef struct {
  guint *starts;
  guint *edges;
} UpIncidence;

void up_incidence_init(UpIncidence *incidence, const UpGraph *graph);
void up_incidence_clear(UpIncidence *incidence);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpIncidence, up_incidence_clear)

/* Rounded down. */
gint64 up_graph_length(gint64 x, gint64 y);

/* The point at `radius` from the origin, `part`/`whole` of a turn clockwise from straight up. */
UpGraphPoint up_graph_polar(gint64 radius, gint64 part, gint64 whole);

/* Improves the places of a connected graph with no loops or copies, in about `work` steps. */
void up_graph_relax(UpGraph *graph, guint64 work);
