/* What the search sees of a graph: labelled vertices and coloured arcs, with no names, layout or
 * loops. Skeletons live on the worker's stack, and are packed into keys. */
#pragma once

#include "engine/rules/graph/graph.h"
#include "engine/rules/kernel.h"

enum {
  UP_ARC_COLOUR_BITS = 2
};

/* One direction of an edge: the vertex that it leads to, and then its colour. */
typedef guint16 UpArc;

G_STATIC_ASSERT((UP_LIMIT_GRAPH_VERTICES + 1) << UP_ARC_COLOUR_BITS <= G_MAXUINT16);
G_STATIC_ASSERT(2 * UP_LIMIT_GRAPH_EDGES <= G_MAXUINT16);

static inline UpArc up_arc(guint head, guint colour) {
  return (UpArc)(head << UP_ARC_COLOUR_BITS | colour);
}

static inline guint up_arc_head(UpArc arc) {
  return arc >> UP_ARC_COLOUR_BITS;
}

static inline guint up_arc_colour(UpArc arc) {
  return arc & ((1U << UP_ARC_COLOUR_BITS) - 1);
}

/* The arcs from v are arcs[starts[v]] to arcs[starts[v + 1] - 1]. */
typedef struct {
  guint n_vertices;
  guint32 *labels; /* those up to 2 pack into two bits */
  guint16 *starts;
  UpArc *arcs;
} UpSkeleton;

/* An empty skeleton with room for so much, in the caller's frame. Even the largest fits many times
 * into the margin of a worker's stack. */
#define UP_SKELETON_ON_STACK(n_vertices, n_edges)                                                  \
  ((UpSkeleton){0, g_newa(guint32, (n_vertices) + 1), g_newa(guint16, (n_vertices) + 1),           \
                g_newa(UpArc, 2 * (gsize)(n_edges) + 1)})

static inline guint up_skeleton_n_edges(const UpSkeleton *skeleton) {
  return skeleton->starts[skeleton->n_vertices] / 2U;
}

static inline guint up_skeleton_degree(const UpSkeleton *skeleton, guint v) {
  return (guint)(skeleton->starts[v + 1] - skeleton->starts[v]);
}

typedef struct {
  guint16 tail;
  UpArc arc;
} UpSkeletonEdge;

/* Fills in the arcs of a skeleton whose `n_vertices` is set. */
void up_skeleton_link(UpSkeleton *skeleton, const UpSkeletonEdge *links, guint n_links);

/* How one game's skeletons are packed. */
typedef struct {
  const UpKernel *kernel;
  bool is_rooted; /* vertex 0 is special, and stays vertex 0 */
  guint colour_bits;
} UpSkeletonFormat;

/* Adds a connected skeleton as a part. Its vertices are renumbered in a breadth-first order that
 * depends on the shape, so most isomorphic skeletons share a key. The key holds the whole graph, so
 * no others ever do. */
void up_skeleton_add_part(const UpSkeleton *skeleton, const UpSkeletonFormat *format, guint variant,
                          bool negated, UpParts *parts);

/* The size of a packed skeleton. */

static inline guint up_part_n_vertices(const UpPart *part) {
  return part->words[0] >> 16;
}

static inline guint up_part_n_edges(const UpPart *part) {
  return part->words[0] & G_MAXUINT16;
}

#define UP_SKELETON_FOR_PART(part)                                                                 \
  UP_SKELETON_ON_STACK(up_part_n_vertices(part), up_part_n_edges(part))

void up_skeleton_unpack(UpSkeleton *skeleton, const UpSkeletonFormat *format, const UpPart *part);

/* A tick stands for a little work, so work on a large skeleton polls instead. True if halted. */
static inline bool up_skeleton_tick(UpWorker *worker, const UpSkeleton *skeleton) {
  if (up_skeleton_n_edges(skeleton) > 128)
    up_worker_poll(worker);
  return up_worker_tick(worker);
}
