/* A drawing in the making, with real coordinates, and an index of what lies near a place. */
#pragma once

#include "engine/games/sprouts/drawing/plane.h"

/* The length that a line's segments are kept near. */
#define UP_NET_PACE 100.0

typedef struct {
  UpVec at;
  bool is_spot;
  bool is_mobile; /* relaxing may move it */
} UpNode;

/* A node that is no spot and on no line is ignored. */
typedef struct {
  UpDot size;
  GArray *nodes;    /* of UpNode; a drawing's spots come first */
  GPtrArray *lines; /* of GArray of guint: the nodes along each */
} UpNet;

UpNet *up_net_new(UpDot size);
UpNet *up_net_of(const UpDrawing *drawing);
void up_net_free(UpNet *net);

static inline UpNode *up_net_node(const UpNet *net, guint node) {
  return &g_array_index(net->nodes, UpNode, node);
}

static inline UpVec up_net_at(const UpNet *net, guint node) {
  return up_net_node(net, node)->at;
}

static inline guint up_line_node(const GArray *line, guint step) {
  return g_array_index(line, guint, step);
}

guint up_net_add_node(UpNet *net, UpNode node);

/* A line through new mobile nodes, which are given as UpVec. Returns it, borrowed. */
GArray *up_net_add_line(UpNet *net, guint from, const GArray *bends, guint to);

/* Halves the line's segments until none is longer than `most`. */
void up_net_subdivide(UpNet *net, GArray *line, double most);

/* Rounds it. NULL, with the fault, if that is no drawing. The spots keep their order. */
UpDrawing *up_net_to_drawing(const UpNet *net, UpFault *fault);

/* Each spot is a segment too, with `a` equal to `b` and no line. */
typedef struct {
  guint a;
  guint b;
  guint line;
  guint step; /* of `a` in its line */
} UpSegment;

/* It is of the net as it was when the index was made. */
typedef struct {
  UpSegment *segments;
  guint n_segments;
  guint columns;
  guint rows;
  guint *starts; /* by cell, and one more: into `entries` */
  guint *entries;
  guint *seen; /* by segment: the last query that found it */
  guint n_queries;
  const UpSegment **found;
} UpIndex;

UpIndex *up_index_new(const UpNet *net);
void up_index_free(UpIndex *index);

/* Fills `found` with at least the segments within `reach` of this one, and returns how many. */
guint up_index_find(UpIndex *index, UpVec a, UpVec b, double reach);

static inline bool up_segment_has(const UpSegment *segment, guint node) {
  return segment->a == node || segment->b == node;
}

/* relax.c. Nothing ever passes through anything else, so the map stays as it is. */

typedef struct {
  guint rounds;
  double gap;     /* that things try to keep from one another */
  double tension; /* 1 pulls lines taut, and near 0 only smooths them */
} UpEase;

void up_net_relax(UpNet *net, UpEase ease);

/* Finds where something mobile is too near something else to be told apart, or has a kink, and
 * returns whether there is such a place. All within `reach` of one becomes mobile. */
bool up_net_loosen_cramped(UpNet *net, double reach);

/* Puts a spot on the last line, where there is room near its middle. That makes two lines of it.
 * Returns the room around the spot. */
double up_net_sprout(UpNet *net);

/* read-back.c */

/* Fails where lines cross or touch, or anything leaves the sheet. */
bool up_net_check(const UpNet *net, UpFault *fault);

/* Fills in the map of a drawing whose net has passed that check. */
void up_drawing_read_map(UpDrawing *drawing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpNet, up_net_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpIndex, up_index_free)
