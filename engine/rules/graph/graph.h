/* Positions on a graph: how they are laid out, edited and played. A graph game supplies
 * UpGraphRules, and gets the rest of its ruleset from graph-ruleset.h.
 *
 * Indices of vertices and edges shift when some are removed; the rest keep their order. Names never
 * shift, and moves are written with names. The layout is saved and drawn, and never enters a key.
 *
 * In a game with a ground, every edge is joined to the ground by some path. Whatever a move or an
 * edit cuts loose falls: it is missing from the new position. */
#pragma once

#include "engine/rules/ruleset.h"

enum {
  UP_LIMIT_GRAPH_VERTICES = 10000,
  UP_LIMIT_GRAPH_EDGES = 10000,
  UP_LIMIT_GRAPH_NAME = 11,      /* characters */
  UP_LIMIT_GRAPH_REACH = 100000, /* of a coordinate, in units */
  UP_GRAPH_UNIT = 100,           /* the usual length of an edge, in steps of a coordinate */
};

/* Whose colour something has. */
typedef enum {
  UP_HUE_PLAIN,
  UP_HUE_LEFT,
  UP_HUE_RIGHT,
  UP_HUE_EITHER, /* green */
} UpHue;

/* What a vertex or an edge can be. A graph stores indices into its game's arrays of these. */
typedef struct {
  const char *word;    /* in the text form; empty for a plain kind */
  const char *aliases; /* single characters that are read as it */
  const char *title;   /* marked for gettext */
  UpHue hue;
  bool is_tint; /* a vertex that is empty, but kept for the player of its hue */
} UpGraphKind;

/* What the one cell of a move is the index of. */
typedef enum {
  UP_GRAPH_MOVES_CUT,  /* an edge, which goes. The text is its name. */
  UP_GRAPH_MOVES_MARK, /* a vertex, which takes the mover's stone. The text is its name. */
} UpGraphMoveStyle;

/* The y axis points up, and the ground is the line y = 0. */
typedef struct {
  gint32 x;
  gint32 y;
} UpGraphPoint;

typedef struct {
  char name[UP_LIMIT_GRAPH_NAME + 1]; /* small letters and digits */
  guint8 kind;
  bool
      is_ground; /* then its name starts with 0, and y is 0; the game's other vertices have y > 0 */
  UpGraphPoint at;
} UpVertex;

typedef struct {
  guint ends[2]; /* equal for a loop */
  guint8 kind;
  guint copy; /* from 1: tells apart the edges that have the same ends */
  /* From the point halfway between the ends to the middle of the curve, so (0, 0) is straight. A
   * loop is a petal from its vertex out to this offset, which is never (0, 0). */
  UpGraphPoint bend;
} UpGraphEdge;

typedef struct UpGraph UpGraph;

typedef struct {
  /* Each has at least one kind, and the first is the default. With only one there is no choice. */
  const UpGraphKind *vertex_kinds;
  guint n_vertex_kinds;
  const UpGraphKind *edge_kinds;
  guint n_edge_kinds;
  bool has_ground;
  bool is_multigraph; /* it allows loops, and several edges between two vertices */
  UpGraphMoveStyle style;

  /* Sets a flag for each edge or vertex, as `style` says: whether `side` may move there. */
  void (*find_moves)(const UpGraph *graph, UpSide side, bool *is_legal);
} UpGraphRules;

struct UpGraph {
  const UpGraphRules *rules;
  guint n_vertices;
  guint n_edges;
  UpVertex *vertices;
  UpGraphEdge *edges;
  bool is_arranged; /* the layout is the automatic one, so the text form leaves it out */
};

/* `position` has UP_SHAPE_GRAPH in all of these. Edits return new positions. */

const UpGraph *up_position_graph(const UpPosition *position);

/* The new vertex is the last, and has a fresh name. In a game with a ground, y <= 0 puts it on the
 * ground. Fails beyond the limit. */
UpPosition *up_graph_add_vertex(const UpPosition *position, UpGraphPoint at, guint8 kind,
                                GError **error);

/* The new edge is the last, and is bent clear of others with the same ends. Fails beyond the limit,
 * for a loop or a second edge where the game has none, and if neither end reaches the ground. */
UpPosition *up_graph_add_edge(const UpPosition *position, guint from, guint to, guint8 kind,
                              GError **error);

/* A vertex takes its edges with it. With a ground, vertices that are left bare go too. */
UpPosition *up_graph_remove_vertex(const UpPosition *position, guint vertex);
UpPosition *up_graph_remove_edge(const UpPosition *position, guint edge);

/* Points are brought within the limit. Ground vertices stay on the ground, and others above it. */
UpPosition *up_graph_move_vertex(const UpPosition *position, guint vertex, UpGraphPoint to);
UpPosition *up_graph_bend_edge(const UpPosition *position, guint edge, UpGraphPoint bend);

UpPosition *up_graph_paint_vertex(const UpPosition *position, guint vertex, guint8 kind);
UpPosition *up_graph_paint_edge(const UpPosition *position, guint edge, guint8 kind);

/* The same graph in the automatic layout. */
UpPosition *up_graph_arrange(const UpPosition *position);

/* A flag for each edge: whether it goes when `edge` is cut, as `edge` itself does. Free it. */
bool *up_graph_falling(const UpGraph *graph, guint edge);

/* A flag for each edge or vertex, as the rules' style says: whether `side` may move there. Free
 * it. An empty vertex where only one player may move is tinted, whatever its kind. */
bool *up_graph_legal_moves(const UpGraph *graph, UpSide side);

/* The names of its ends, as in a-b, with any later copy's number, as in a-b/2. */
char *up_graph_edge_name(const UpGraph *graph, guint edge);

/* The move at an edge or a vertex, legal or not. The caller frees its text. */
UpMove up_graph_move(const UpGraph *graph, UpSide side, guint cell);
