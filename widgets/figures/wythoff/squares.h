/* The squares of Wythoff's board and the marks on them. However many they are, they cover the same
 * room, from (0, 0) to UP_SQUARES_SIDE, with the corner square at the lower left. */
#pragma once

#include "engine/games/wythoff/queens.h"
#include "widgets/figures/canvas.h"

#define UP_SQUARES_SIDE 200.0
#define UP_SQUARES_MARGIN 17.0 /* for the coordinates */

enum {
  UP_MOST_MARKED_SPAN = 60, /* beyond it, a mark on each square would be a smudge */
};

static inline double up_squares_pitch(guint span) {
  return UP_SQUARES_SIDE / span;
}

static inline bool up_squares_hold(guint span, UpSquare square) {
  return square.x < span && square.y < span;
}

UpRect up_square_rect(guint span, UpSquare square);

/* The same, but large enough to be seen. */
UpRect up_square_mark_rect(guint span, UpSquare square, double least);

static inline UpPoint up_square_centre(guint span, UpSquare square) {
  return up_rect_centre(up_square_rect(span, square));
}

void up_squares_draw(UpCanvas *canvas, guint span);
void up_squares_draw_frame(UpCanvas *canvas);
void up_squares_draw_coordinates(UpCanvas *canvas, guint span, bool from_one);
void up_squares_draw_golden_lines(UpCanvas *canvas, guint span);

/* These add to the path, and the next two paint it. */
void up_square_trace_cross(UpCanvas *canvas, guint span, UpSquare square);
void up_square_trace_circle(UpCanvas *canvas, guint span, UpSquare square);
void up_squares_paint_crosses(UpCanvas *canvas, guint span);
void up_squares_paint_circles(UpCanvas *canvas, guint span);

void up_squares_draw_arrow(UpCanvas *canvas, guint span, UpSquare from, UpSquare to, UpRole role);

/* Visits those that meet `area`, as a part like `model` with the column and the row. */
void up_squares_list(guint span, UpPoint corner, UpRect area, UpPart model, UpPartFunc visit,
                     gpointer data);
