/* The graph editor without its widget: the tools, what lies at a point, and what a click or a drag
 * makes of a position. Points are in the drawing space of curve.h. */
#pragma once

#include "widgets/figures/graph/curve.h"

/* New and moved vertices snap to multiples of this: in steps of a coordinate, and in points. */
enum {
  UP_GRAPH_SNAP = UP_GRAPH_UNIT / 2
};
#define UP_SNAP_LENGTH (UP_EDGE_LENGTH * UP_GRAPH_SNAP / UP_GRAPH_UNIT)

typedef enum {
  UP_TOOL_PEN, /* draws edges, and paints a kind of edge or of vertex */
  UP_TOOL_MOVE,
  UP_TOOL_ERASE,
} UpToolKind;

typedef struct {
  UpToolKind kind;
  guint8 paint; /* a pen's kind of edge where moves cut edges, and of vertex otherwise */
} UpGraphTool;

typedef enum {
  UP_SPOT_FREE, /* which may be on the ground */
  UP_SPOT_VERTEX,
  UP_SPOT_EDGE,
} UpSpotKind;

typedef struct {
  UpSpotKind kind;
  guint index;
  UpGraphPoint at; /* snapped if it is free */
} UpGraphSpot;

typedef struct {
  UpGraphTool tool;
  UpGraphSpot from;
  UpGraphSpot to;
  bool travelled; /* it has left `from`, though it may have come back */
} UpGesture;

static inline bool up_graph_cuts_edges(const UpGraphRules *rules) {
  return rules->style == UP_GRAPH_MOVES_CUT;
}

/* A game's tools are numbered from 0: its pens, and then the other two. */
guint up_graph_n_tools(const UpGraphRules *rules);
UpGraphTool up_graph_tool(const UpGraphRules *rules, guint number);

/* These two are translated. */
const char *up_graph_tool_title(const UpGraphRules *rules, UpGraphTool tool);
const char *up_graph_tool_help(const UpGraphRules *rules, UpGraphTool tool);

UpGraphSpot up_spot_of_vertex(const UpGraph *graph, guint vertex);
UpGraphSpot up_spot_of_edge(const UpGraph *graph, guint edge);
bool up_spot_equal(const UpGraphSpot *a, const UpGraphSpot *b);

/* For editing: a vertex that is close, or else an edge, or else the nearest snapped point. */
UpGraphSpot up_graph_spot_at(const UpGraph *graph, UpPoint point);

/* For play: the nearest of what moves are made at. Free if none is near. */
UpGraphSpot up_graph_move_spot_at(const UpGraph *graph, UpPoint point);

/* A click, until it is taken further. */
UpGesture up_gesture_begin(UpGraphTool tool, UpGraphSpot spot);
void up_gesture_go_to(UpGesture *gesture, const UpGraph *graph, UpPoint point);

/* True if taking it further would draw, move or bend something. */
bool up_gesture_can_travel(const UpGesture *gesture);

/* True if it has travelled, and asks for a new edge. */
bool up_gesture_draws(const UpGesture *gesture);

/* NULL if it changes nothing; and then with an error if it is refused. */
UpPosition *up_gesture_apply(const UpGesture *gesture, const UpPosition *position, GError **error);
