/* What the nodes of a game tree look like: a small board, and under it the value and the outcome.
 * A job measures the nodes with these functions, and the figure draws them with the same. */
#pragma once

#include "engine/explain/tree/game-tree.h"
#include "widgets/figures/canvas.h"

#define UP_NODE_CAPTION_HEIGHT 18.0
#define UP_NODE_NAME_HEIGHT 10.0
#define UP_NODE_BADGE_RADIUS 4.2
#define UP_NODE_BADGE_ROOM 11.0
#define UP_NODE_DOT_SIZE 5.0
#define UP_NODE_KNOB_ROOM 9.0 /* under a node that can be expanded */

typedef struct {
  bool has_values; /* and outcomes */
  bool has_names;  /* of moves, above the nodes that they reach */
  bool is_dimming;
  double board_scale;   /* 0 where there are no boards */
  double padding;       /* within the card that a board lies on; 0 for a grid, which has a frame */
  double caption_width; /* at which a value folds */
} UpNodeLook;

/* Chooses the boards' scale by the root's size. A lone typed form has none, and nor has a long sum.
 */
void up_node_look_fit_boards(UpNodeLook *look, const UpSum *root);

static inline bool up_node_look_has_boards(const UpNodeLook *look) {
  return look->board_scale > 0;
}

UpFigure *up_node_board_new(const UpSum *sum);

/* The look's scale, unless this board would be too large at it. */
double up_node_board_scale(const UpNodeLook *look, const UpFigure *board);

/* With its card. */
UpSize up_node_board_size(const UpNodeLook *look, const UpFigure *board);

/* A question mark if `value` is NULL. */
UpLabel *up_node_caption_new(const UpNodeLook *look, const UpFoundValue *value);

/* The name of the move into a node; or NULL if it has none, or several lead there. */
const char *up_node_name(const UpNodeLook *look, const UpGameTree *tree, guint node);
UpLabel *up_node_name_label_new(const char *name);

/* For the node that stands for moves that are not shown. */
UpLabel *up_node_more_label_new(void);

/* Of a node whose board has this size, and whose caption and name have these widths. */
UpSize up_node_size(const UpNodeLook *look, UpSize board, double caption_width, double name_width);
