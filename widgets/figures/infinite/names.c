/* The names of the files and ranks along a plate's edges. Where all would not fit, round numbers
 * are named, each with a tick. */
#include "widgets/figures/infinite/plate.h"

#include <math.h>

/* In sizes of the type. */
#define DIGIT_WIDTH 0.5
#define SPACE_WIDTH 0.34
#define MINUS_WIDTH 0.8
#define LETTER_ROOM 0.9
#define LINE_ROOM 1.05
#define SPARSE_LINE_ROOM 2.4
#define WORD_GAP 0.35
#define SPARSE_WORD_GAP 1.5
#define NAME_GAP 0.4
#define NAMES_HEIGHT 1.4
#define TICK_LENGTH 0.3
#define TICK_WIDTH 0.07

enum {
  N_LETTERS = 26,
  MOST_UNGROUPED = 4, /* digits */
};

/* Long numbers have their digits in threes. */
static char *number_name(gint64 number) {
  g_autofree char *digits = g_strdup_printf("%" G_GUINT64_FORMAT, up_gap(number, 0));
  const gsize length = strlen(digits);
  GString *name = g_string_new(number < 0 ? "−" : "");

  for (gsize i = 0; i < length; i++) {
    if (i > 0 && length > MOST_UNGROUPED && (length - i) % 3 == 0)
      g_string_append_c(name, ' ');
    g_string_append_c(name, digits[i]);
  }
  return g_string_free(name, false);
}

static double number_width(const UpPlate *plate, gint64 number) {
  g_autofree char *name = number_name(number);
  double width = number < 0 ? MINUS_WIDTH : 0;

  for (const char *c = name; *c != '\0'; c++)
    width += g_ascii_isdigit(*c) ? DIGIT_WIDTH : *c == ' ' ? SPACE_WIDTH : 0;
  return width * plate->type;
}

static double widest(const UpPlate *plate, gint64 low, gint64 high) {
  return MAX(number_width(plate, low), number_width(plate, high));
}

UpSize up_plate_names_room(const UpPlate *plate) {
  const UpBox *box = &plate->lens.box;

  return (UpSize){widest(plate, box->low.y, box->high.y) + NAME_GAP * plate->type,
                  NAMES_HEIGHT * plate->type};
}

/* The least of 1, 2, 5, 10, 20 and so on that is at least so many squares. */
static UpWide round_step(double squares) {
  for (UpWide power = 1;; power *= 10)
    for (UpWide step = power; step <= 5 * power; step += step == power ? power : 3 * power)
      if ((double)step >= squares)
        return step;
}

static UpWide first_multiple(gint64 low, UpWide step) {
  return (up_wide_floor(low - 1, step) + 1) * step;
}

static void draw_name(const UpPlate *plate, UpCanvas *canvas, const char *name, UpPoint at,
                      UpAnchor anchor) {
  g_autoptr(UpLabel) label =
      up_label_new_text(name, UP_FACE_SANS, &(UpTypeStyle){.size = plate->type});

  up_canvas_label(canvas, label, at, anchor, UP_ROLE_MUTED);
}

static void draw_tick(const UpPlate *plate, UpCanvas *canvas, UpPoint at, UpPoint way) {
  const double length = TICK_LENGTH * plate->type;

  up_canvas_line(canvas, at, (UpPoint){at.x + way.x * length, at.y + way.y * length});
  up_canvas_paint(
      canvas, (UpStyle){.stroke = UP_ROLE_MUTED, .width = TICK_WIDTH * plate->type, .crisp = true});
}

static void draw_ranks(const UpPlate *plate, UpCanvas *canvas) {
  const UpLens *lens = &plate->lens;
  const bool all_fit = lens->pitch >= LINE_ROOM * plate->type;
  const UpWide step = all_fit ? 1 : round_step(SPARSE_LINE_ROOM * plate->type / lens->pitch);
  const double right = lens->rect.x - plate->rims[UP_EDGE_LEFT] - NAME_GAP * plate->type;

  for (UpWide rank = first_multiple(lens->box.low.y, step); rank <= lens->box.high.y;
       rank += step) {
    const double y = up_lens_centre(lens, (UpCoord){lens->origin.x, (gint64)rank, 0}).y;
    g_autofree char *name = number_name((gint64)rank);

    if (y < lens->rect.y || y > up_rect_bottom(lens->rect))
      continue;
    draw_name(plate, canvas, name, (UpPoint){right, y}, UP_ANCHOR_RIGHT);
    if (!all_fit)
      draw_tick(plate, canvas, (UpPoint){lens->rect.x, y}, (UpPoint){-1, 0});
  }
}

/* It is left out if it would pass either end of the row. */
static void draw_file(const UpPlate *plate, UpCanvas *canvas, gint64 file, const char *name,
                      double width, bool has_tick) {
  const UpLens *lens = &plate->lens;
  const double x = up_lens_centre(lens, (UpCoord){file, lens->origin.y, 0}).x;
  const double bottom = up_rect_bottom(lens->rect);
  const double middle = bottom + plate->rims[UP_EDGE_BOTTOM] + NAMES_HEIGHT * plate->type / 2;

  if (x < lens->rect.x || x > up_rect_right(lens->rect) || x - width / 2 < 0 ||
      x + width / 2 > up_rect_right(lens->rect) + plate->rims[UP_EDGE_RIGHT])
    return;
  draw_name(plate, canvas, name, (UpPoint){x, middle}, UP_ANCHOR_CENTRE);
  if (has_tick)
    draw_tick(plate, canvas, (UpPoint){x, bottom}, (UpPoint){0, 1});
}

static bool crowds_letters(const UpPlate *plate, gint64 file, double width) {
  const guint64 away = up_gap(file, CLAMP(file, 1, N_LETTERS));

  return (double)away * plate->lens.pitch < (width + LETTER_ROOM * plate->type) / 2;
}

static void draw_files(const UpPlate *plate, UpCanvas *canvas) {
  const UpLens *lens = &plate->lens;
  const gint64 low = lens->box.low.x;
  const gint64 high = lens->box.high.x;
  const double most = widest(plate, low, high);
  const bool has_letters = lens->pitch >= LETTER_ROOM * plate->type;
  const bool all_fit = lens->pitch >= most + WORD_GAP * plate->type;
  const UpWide step =
      all_fit ? 1 : round_step((most + SPARSE_WORD_GAP * plate->type) / lens->pitch);

  for (gint64 file = MAX(low, 1); has_letters && file <= MIN(high, N_LETTERS); file++)
    draw_file(plate, canvas, file, (char[]){(char)('a' + file - 1), '\0'}, 0, false);
  for (UpWide file = first_multiple(low, step); file <= high; file += step) {
    const double width = number_width(plate, (gint64)file);
    g_autofree char *name = number_name((gint64)file);

    if (!has_letters || !crowds_letters(plate, (gint64)file, width))
      draw_file(plate, canvas, (gint64)file, name, width, !all_fit);
  }
}

void up_plate_draw_names(const UpPlate *plate, UpCanvas *canvas) {
  draw_ranks(plate, canvas);
  draw_files(plate, canvas);
}
