/* The figure of a chess board in space: the layer view, with the flat board's palette, footer and
 * parts. What chess-board.h says of gestures and squares holds for it; it has no lens. */
#pragma once

#include "widgets/figures/infinite/chess-board.h"
#include "widgets/figures/layers/figure.h"

/* Borrowed: its layer view, without the marks; or NULL for a flat board. */
const UpFigure *up_space_board_layers(const UpFigure *board);

/* Where the corner of that lies. */
UpPoint up_space_board_origin(const UpFigure *board);

/* The square that a press at a point means, under the board's gesture. False if that is off the
 * plates, but it is still set. */
bool up_space_board_pick(const UpFigure *board, UpPoint point, UpCoord *square);

/* The same within one layer, where false means that a man who is dropped there leaves the board. */
bool up_space_board_square_on(const UpFigure *board, UpPoint point, gint64 z, UpCoord *square);

/* Whether a square is drawn, in full and away from the edge. */
bool up_space_board_shows(const UpFigure *board, UpCoord square);

static inline UpPart up_space_square_part(guint term, UpCoord square) {
  UpPart part = up_chess_square_part(term, square);

  part.layer = (guint)square.z;
  return part;
}
