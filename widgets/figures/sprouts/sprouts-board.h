/* The board of Sprouts. Its parts are UP_PART_SHEET, UP_PART_CURVE and UP_PART_SPOT. */
#pragma once

#include "engine/games/sprouts/drawing/drawing.h"
#include "widgets/figures/board-kind.h"

/* The board's gesture: this head, and then the places of a stroke in progress. */
typedef struct {
  int held;      /* a spot to ring, such as the first of a move; or -1 */
  bool has_spot; /* a ghost of a spot lies at `spot` */
  UpDot spot;
  UpFault fault; /* marked, with its message, unless it is none or a loose end */
  guint n_dots;
  UpDot dots[];
} UpSproutsGesture;

/* From the board's own coordinates to the drawing's. */
UpDot up_sprouts_board_dot(const UpFigure *board, UpPoint point);
