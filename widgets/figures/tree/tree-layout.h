/* A tidy layout of an ordered tree, as game trees are drawn in the books: each depth is a row,
 * Left's options lie down to the left of their position, and Right's down to the right.
 *
 * It takes linear time and no recursion, and any thread may use it. */
#pragma once

#include "widgets/figures/canvas.h"

/* Where a node lies from its parent, and whose move leads to it. */
typedef enum {
  UP_LEAN_LEFT,
  UP_LEAN_EITHER, /* a move of an impartial game, centred below */
  UP_LEAN_RIGHT,
} UpLean;

static inline UpLean up_side_lean(UpSide side) {
  return side == UP_LEFT ? UP_LEAN_LEFT : UP_LEAN_RIGHT;
}

/* Node 0 is the root, and every other comes after its parent. Children of one lean keep their
 * order from left to right. */
typedef struct {
  guint parent;
  UpLean lean;
  UpRect box; /* the caller sets its size, and the layout its place; a row's boxes share a top */
  guint row;  /* set by the layout */
} UpTreeNode;

typedef struct {
  double gap;         /* the least between two boxes in a row */
  double slant;       /* the least by which an option's centre lies to its side of its parent's */
  double row_gap;     /* the least between two rows */
  double max_row_gap; /* a gap grows to this where edges would be too flat; 0 if it never grows */
} UpTreeSpacing;

/* Places the boxes of one or more nodes between (0, 0) and the size that it returns. */
UpSize up_tree_layout(UpTreeNode *nodes, guint n_nodes, const UpTreeSpacing *spacing);

/* The line of a move: Left's is unbroken and blue, Right's dashed and red, and either's in ink. */
UpStyle up_move_edge_style(UpLean lean);

void up_canvas_move_edge(UpCanvas *canvas, UpPoint from, UpPoint to, UpLean lean);
