#include "widgets/figures/wythoff/squares.h"

#include "widgets/figures/numerals.h"

#include <math.h>

#define GOLDEN_RATIO 1.618033988749895

enum {
  MOST_CHEQUERED_SPAN = 40,
  MOST_COORDINATES = 20,
};

UpRect up_square_rect(guint span, UpSquare square) {
  const double pitch = up_squares_pitch(span);

  return (UpRect){square.x * pitch, UP_SQUARES_SIDE - (square.y + 1.0) * pitch, pitch, pitch};
}

UpRect up_square_mark_rect(guint span, UpSquare square, double least) {
  const double side = MAX(up_squares_pitch(span), least);

  return up_rect_around(up_square_centre(span, square), side, side);
}

static guint coordinates_stride(guint span) {
  return up_numerals_stride(span,
                            span > MOST_COORDINATES ? MOST_COORDINATES / 2 : MOST_COORDINATES);
}

void up_squares_draw(UpCanvas *canvas, guint span) {
  const guint stride = coordinates_stride(span);

  up_canvas_rect(canvas, (UpRect){0, 0, UP_SQUARES_SIDE, UP_SQUARES_SIDE});
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_CELL});
  if (span <= MOST_CHEQUERED_SPAN) {
    for (guint y = 0; y < span; y++)
      for (guint x = y % 2; x < span; x += 2)
        up_canvas_rect(canvas, up_square_rect(span, (UpSquare){x, y}));
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_DARK_CELL});
    return;
  }
  for (guint i = stride; i < span; i += stride) {
    const UpPoint at = up_square_centre(span, (UpSquare){i, i});

    up_canvas_line(canvas, (UpPoint){at.x, 0}, (UpPoint){at.x, UP_SQUARES_SIDE});
    up_canvas_line(canvas, (UpPoint){0, at.y}, (UpPoint){UP_SQUARES_SIDE, at.y});
  }
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_DARK_CELL, .width = 0.5});
}

/* The board ends only at its left and at its foot. */
void up_squares_draw_frame(UpCanvas *canvas) {
  up_canvas_rect(canvas, (UpRect){0, 0, UP_SQUARES_SIDE, UP_SQUARES_SIDE});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.4});
  up_canvas_move_to(canvas, (UpPoint){0, 0});
  up_canvas_line_to(canvas, (UpPoint){0, UP_SQUARES_SIDE});
  up_canvas_line_to(canvas, (UpPoint){UP_SQUARES_SIDE, UP_SQUARES_SIDE});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_INK, .width = 1});
}

void up_squares_draw_coordinates(UpCanvas *canvas, guint span, bool from_one) {
  g_autoptr(UpNumerals) numerals = up_numerals_new(UP_FACE_SANS, span > 12 ? 6 : 8);
  const guint stride = coordinates_stride(span);

  for (guint number = from_one; number < span + from_one; number++) {
    if (number % stride != 0 && number != from_one)
      continue;

    const UpPoint at = up_square_centre(span, (UpSquare){number - from_one, number - from_one});
    const UpLabel *label = up_numeral(numerals, number);
    up_canvas_label(canvas, label, (UpPoint){at.x, UP_SQUARES_SIDE + 2.5}, UP_ANCHOR_TOP,
                    UP_ROLE_MUTED);
    up_canvas_label(canvas, label, (UpPoint){-3.5, at.y}, UP_ANCHOR_RIGHT, UP_ROLE_MUTED);
  }
}

void up_squares_draw_golden_lines(UpCanvas *canvas, guint span) {
  const UpPoint corner = up_square_centre(span, (UpSquare){0, 0});
  const double rise = corner.y / GOLDEN_RATIO;

  up_canvas_line(canvas, corner, (UpPoint){corner.x + rise, 0});
  up_canvas_line(canvas, corner, (UpPoint){UP_SQUARES_SIDE, corner.y - rise});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_GOLD, .width = span > 30 ? 0.45 : 0.9});
}

void up_square_trace_cross(UpCanvas *canvas, guint span, UpSquare square) {
  const UpPoint at = up_square_centre(span, square);
  const double arm = MAX(0.24 * up_squares_pitch(span), span > 200 ? 0.55 : 1);

  up_canvas_line(canvas, (UpPoint){at.x - arm, at.y - arm}, (UpPoint){at.x + arm, at.y + arm});
  up_canvas_line(canvas, (UpPoint){at.x - arm, at.y + arm}, (UpPoint){at.x + arm, at.y - arm});
}

void up_square_trace_circle(UpCanvas *canvas, guint span, UpSquare square) {
  up_canvas_circle(canvas, up_square_centre(span, square), 0.22 * up_squares_pitch(span));
}

void up_squares_paint_crosses(UpCanvas *canvas, guint span) {
  up_canvas_paint(
      canvas, (UpStyle){.stroke = UP_ROLE_LOSS, .width = MAX(0.12 * up_squares_pitch(span), 0.55)});
}

void up_squares_paint_circles(UpCanvas *canvas, guint span) {
  up_canvas_paint(canvas,
                  (UpStyle){.stroke = UP_ROLE_NEUTRAL, .width = 0.06 * up_squares_pitch(span)});
}

void up_squares_draw_arrow(UpCanvas *canvas, guint span, UpSquare from, UpSquare to, UpRole role) {
  const UpPoint start = up_square_centre(span, from);
  const UpPoint end = up_square_centre(span, to);
  const double length = hypot(end.x - start.x, end.y - start.y);
  const double head = CLAMP(0.26 * up_squares_pitch(span), 3, 6);
  const double clear = 0.3 * up_squares_pitch(span) / length;
  const double shaft = MAX(clear, 1 - clear - 0.7 * head / length);
  const UpPoint along = {end.x - start.x, end.y - start.y};

  up_canvas_line(canvas, (UpPoint){start.x + clear * along.x, start.y + clear * along.y},
                 (UpPoint){start.x + shaft * along.x, start.y + shaft * along.y});
  up_canvas_paint(canvas, (UpStyle){.stroke = role, .width = 0.25 * head});
  up_canvas_arrowhead(canvas, start, (UpPoint){end.x - clear * along.x, end.y - clear * along.y},
                      head);
  up_canvas_paint(canvas, (UpStyle){.fill = role});
}

static guint line_at(double place, guint span) {
  return (guint)CLAMP(place / up_squares_pitch(span), 0, span);
}

void up_squares_list(guint span, UpPoint corner, UpRect area, UpPart model, UpPartFunc visit,
                     gpointer data) {
  const double foot = corner.y + UP_SQUARES_SIDE;
  const guint end_x = MIN(span, line_at(up_rect_right(area) - corner.x, span) + 1);
  const guint end_y = MIN(span, line_at(foot - area.y, span) + 1);

  for (model.counter = line_at(foot - up_rect_bottom(area), span); model.counter < end_y;
       model.counter++)
    for (model.index = line_at(area.x - corner.x, span); model.index < end_x; model.index++)
      visit(&model,
            up_rect_move(up_square_rect(span, (UpSquare){model.index, model.counter}), corner),
            data);
}
