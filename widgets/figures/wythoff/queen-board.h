/* The board of Wythoff's queens. Its parts are UP_PART_SQUARE. */
#pragma once

#include "widgets/figures/board-kind.h"
#include "widgets/figures/wythoff/squares.h"

#define UP_LEAST_QUEEN 13.0 /* however small the squares are */

/* The board's gesture: a queen in the hand. One past the last is a new one. */
typedef struct {
  guint queen;
  bool is_lifted; /* she has left her square, for `to` if that is on view */
  UpSquare to;
} UpQueenGesture;

guint up_queen_board_span(const UpFigure *board);
