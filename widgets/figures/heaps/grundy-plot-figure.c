/* The plot of a Grundy sequence, over the table of one heap's options by their values. */
#include "engine/language/sentence.h"
#include "widgets/figures/heaps/grundy-plot.h"
#include "widgets/figures/numerals.h"
#include "widgets/figures/sketch.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define WIDTH 470.0
#define HEIGHT 150.0
#define TABLE_TOP (HEIGHT + 44)
#define ROW 12.5

enum {
  MOST_DOTS = 2000,
  CLOUD_COLUMNS = 940,
  CLOUD_ROWS = 300,
  MOST_COLUMNS = 13,
  FIRST_COLUMNS = 4, /* where some are left out */
};

static double x_of(const UpGrundyPlot *self, double heap) {
  return WIDTH * (heap + 0.5) / (self->last + 1);
}

static double y_of(const UpGrundyPlot *self, guint32 value) {
  return HEIGHT - HEIGHT * (value + 0.5) / (self->greatest + 1);
}

static UpLabel *type_count(guint64 count, double size) {
  return up_type_maths(up_say_count(count), size);
}

static bool is_exception(const UpGrundyPlot *self, guint32 heap) {
  return heap < self->period.preperiod && self->exceptions[heap];
}

/* Too many points for dots are shaded by how thickly they lie. */

typedef struct {
  UpFigure figure;
  guint rows;
  guint8 roles[CLOUD_COLUMNS * CLOUD_ROWS];
} Cloud;

static void draw_cloud(const UpFigure *figure, UpCanvas *canvas) {
  const Cloud *cloud = (const Cloud *)figure;

  up_canvas_mosaic(canvas, &(UpMosaic){CLOUD_COLUMNS, cloud->rows, cloud->roles},
                   (UpRect){0, 0, WIDTH, HEIGHT});
}

static UpFigure *cloud_new(const UpGrundyPlot *self) {
  static const UpFigureKind kind = {.draw = draw_cloud};
  Cloud *cloud = up_figure_alloc(&kind, sizeof *cloud);
  g_autofree guint *counts = g_new0(guint, sizeof cloud->roles);
  guint most = 2;

  cloud->figure.size = (UpSize){WIDTH, HEIGHT};
  cloud->rows = MIN(self->greatest + 1, CLOUD_ROWS);
  for (guint32 heap = 0; heap <= self->last; heap++) {
    const guint row = (guint)(y_of(self, self->values[heap]) / HEIGHT * cloud->rows);
    const guint count =
        ++counts[row * CLOUD_COLUMNS + (guint)(x_of(self, heap) / WIDTH * CLOUD_COLUMNS)];

    most = MAX(most, count);
  }
  for (guint i = 0; i < sizeof cloud->roles; i++)
    cloud->roles[i] =
        counts[i] == 0
            ? UP_ROLE_PAPER
            : UP_N_ROLES - 1 - (guint)(0.55 * UP_N_HEATS * (1 - log(counts[i]) / log(most)));
  return &cloud->figure;
}

static void add_periods(UpSketch *sketch, const UpGrundyPlot *self) {
  const UpPeriod period = self->period;
  const double start = x_of(self, period.preperiod - 0.5);
  const double width = WIDTH * period.length / (self->last + 1);

  for (guint i = 0; width > 4 && self->last <= MOST_DOTS && start + i * width < WIDTH; i += 2)
    up_sketch_box(sketch,
                  (UpRect){start + i * width, 0, MIN(width, WIDTH - start - i * width), HEIGHT}, 0,
                  (UpStyle){.fill = UP_ROLE_TINT});
  up_sketch_line(sketch, (UpPoint){start, -6}, (UpPoint){start, HEIGHT},
                 (UpStyle){.stroke = UP_ROLE_NEUTRAL, .width = 0.8});
  up_sketch_line(sketch, (UpPoint){start, -4}, (UpPoint){start + width, -4},
                 (UpStyle){.stroke = UP_ROLE_NEUTRAL, .width = 1.6});
  up_sketch_label(sketch,
                  up_type_maths(up_sentence(_("period $1"), up_say_count(period.length), NULL), 9),
                  (UpPoint){start, -12}, UP_ANCHOR_LEFT, UP_ROLE_INK);
}

static void add_axes(UpSketch *sketch, const UpGrundyPlot *self) {
  const UpStyle axis = {.stroke = UP_ROLE_INK, .width = 0.7};
  const guint across = up_numerals_stride(self->last, self->last < 1000 ? 20 : 10);
  const guint up = up_numerals_stride(self->greatest, 10);

  for (guint32 value = 0; value <= self->greatest; value += up) {
    const double y = y_of(self, value);

    up_sketch_line(sketch, (UpPoint){-2.5, y}, (UpPoint){self->last <= MOST_DOTS ? WIDTH : 0, y},
                   (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.25});
    up_sketch_label(sketch, type_count(value, 8.5), (UpPoint){-5, y}, UP_ANCHOR_RIGHT,
                    UP_ROLE_MUTED);
  }
  for (guint32 heap = 0; heap <= self->last; heap += across) {
    const double x = x_of(self, heap);

    up_sketch_line(sketch, (UpPoint){x, HEIGHT}, (UpPoint){x, HEIGHT + 2.5}, axis);
    up_sketch_label(sketch, type_count(heap, 8.5), (UpPoint){x, HEIGHT + 4}, UP_ANCHOR_TOP,
                    UP_ROLE_MUTED);
  }
  up_sketch_line(sketch, (UpPoint){0, 0}, (UpPoint){0, HEIGHT}, axis);
  up_sketch_line(sketch, (UpPoint){0, HEIGHT}, (UpPoint){WIDTH, HEIGHT}, axis);
  up_sketch_label(sketch, up_type_text(_("heap"), UP_FACE_ITALIC, 9), (UpPoint){WIDTH, HEIGHT + 22},
                  UP_ANCHOR_RIGHT, UP_ROLE_MUTED);
  up_sketch_label(sketch, up_type_text(_("value"), UP_FACE_ITALIC, 9), (UpPoint){-5, -8},
                  UP_ANCHOR_RIGHT, UP_ROLE_MUTED);
}

static void add_points(UpSketch *sketch, const UpGrundyPlot *self) {
  const double radius = CLAMP(0.55 * WIDTH / (self->last + 1), 0.7, 3);
  const UpStyle ring = {.stroke = UP_ROLE_LOSS, .width = 0.9};
  guint n_rings = 0;

  for (guint32 heap = 0; heap <= self->last; heap++) {
    const UpPoint at = {x_of(self, heap), y_of(self, self->values[heap])};

    if (self->last <= MOST_DOTS)
      up_sketch_dot(sketch, at, radius, (UpStyle){.fill = UP_ROLE_INK});
    if (is_exception(self, heap) && n_rings++ < MOST_DOTS)
      up_sketch_dot(sketch, at, radius + 1.8, ring);
  }
  if (n_rings > 0) {
    up_sketch_dot(sketch, (UpPoint){6, HEIGHT + 22}, 3.2, ring);
    up_sketch_label(sketch, up_type_text(_("an exception to the period"), UP_FACE_TEXT, 9),
                    (UpPoint){13, HEIGHT + 22}, UP_ANCHOR_LEFT, UP_ROLE_MUTED);
  }
}

static void add_parts(UpSketch *sketch, const UpGrundyPlot *self) {
  const guint32 stride = self->last / MOST_DOTS + 1;

  for (guint32 heap = 0; heap <= self->last; heap += stride) {
    const double left = x_of(self, heap - 0.5);

    up_sketch_part(
        sketch, up_item(0, heap),
        (UpRect){left, 0, MIN(WIDTH, x_of(self, heap + stride - 0.5)) - left, HEIGHT + 14});
  }
}

/* The table */

static UpMaths *say_remains(UpRemains remains) {
  return remains.second == 0 ? up_say_count(remains.first)
                             : up_sentence("$1+$2", up_say_count(remains.first),
                                           up_say_count(remains.second), NULL);
}

static void add_column(UpSketch *sketch, const UpGrundyPlot *self, guint32 value, UpRect room) {
  const UpMexColumn *column = &g_array_index(self->columns, UpMexColumn, value);
  const bool is_mex = value == self->values[self->focus];
  const UpRect head = {room.x + 1.5, room.y, room.width - 3, 16};
  const guint n_shown =
      column->count > UP_MEX_WITNESSES ? UP_MEX_WITNESSES - 1 : (guint)column->count;

  up_sketch_box(sketch, head, 4,
                is_mex              ? UP_STYLE_CHOSEN
                : column->count > 0 ? (UpStyle){UP_ROLE_SHADE, UP_ROLE_RULE, .width = 0.6}
                                    : (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.4, .dash = 1.5});
  up_sketch_label_within(sketch, type_count(value, 10.5), up_rect_grow(head, -1), UP_ANCHOR_CENTRE,
                         is_mex || column->count > 0 ? UP_ROLE_INK : UP_ROLE_MUTED);
  for (guint i = 0; i < MAX(MIN(column->count, UP_MEX_WITNESSES), is_mex); i++) {
    UpMaths *words = is_mex ? up_sentence(_("none"), NULL)
                     : i < n_shown
                         ? say_remains(column->witnesses[i])
                         : up_sentence(_("$1 more"), up_say_count(column->count - i), NULL);

    up_sketch_label_within(sketch, up_type_maths(words, 9),
                           (UpRect){head.x, room.y + 19 + i * ROW, head.width, ROW},
                           UP_ANCHOR_CENTRE, i < n_shown ? UP_ROLE_INK : UP_ROLE_MUTED);
  }
}

static bool has_splits(const UpGrundyPlot *self) {
  for (guint value = 0; value < self->columns->len; value++)
    for (guint i = 0; i < UP_MEX_WITNESSES; i++)
      if (g_array_index(self->columns, UpMexColumn, value).witnesses[i].second > 0)
        return true;
  return false;
}

static void add_table(UpSketch *sketch, const UpGrundyPlot *self) {
  const guint32 mex = self->values[self->focus];
  const guint count = MIN(self->columns->len, MOST_COLUMNS);
  const guint32 skipped = mex >= count ? mex + 1 - count : 0;
  const double left = 38;
  const double width = MIN((WIDTH - left) / count, 52);

  up_sketch_label(
      sketch,
      up_type_maths(up_sentence(_("A heap of $1 has the value $2: the least that no move leaves."),
                                up_say_count(self->focus), up_say_count(mex), NULL),
                    10.5),
      (UpPoint){-20, TABLE_TOP}, UP_ANCHOR_LEFT, UP_ROLE_INK);
  up_sketch_label(sketch, up_type_text(_("value"), UP_FACE_ITALIC, 9),
                  (UpPoint){left - 5, TABLE_TOP + 20}, UP_ANCHOR_RIGHT, UP_ROLE_MUTED);
  up_sketch_label(sketch, up_type_text(_("move leaves"), UP_FACE_ITALIC, 9),
                  (UpPoint){left - 5, TABLE_TOP + 31 + ROW / 2}, UP_ANCHOR_RIGHT, UP_ROLE_MUTED);
  for (guint i = 0; i < count; i++) {
    const UpRect room = {left + i * width, TABLE_TOP + 12, width, 16};

    if (skipped > 0 && i == FIRST_COLUMNS)
      up_sketch_label_within(sketch, up_label_new_symbol(UP_SYMBOL_ELLIPSIS, 10), room,
                             UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
    else
      add_column(sketch, self, i < FIRST_COLUMNS ? i : i + skipped, room);
  }

  const double foot = TABLE_TOP + 38 + UP_MEX_WITNESSES * ROW;
  if (has_splits(self))
    up_sketch_label(
        sketch,
        up_type_text(_("The value of two heaps is the nim-sum of their values."), UP_FACE_TEXT, 9),
        (UpPoint){-20, foot}, UP_ANCHOR_LEFT, UP_ROLE_MUTED);
  up_sketch_reserve(sketch, (UpRect){0, foot, WIDTH, 7});
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const UpGrundyPlot *self = (const UpGrundyPlot *)exhibit;

  return up_sentence(is_exception(self, part->index) ? _("Heap $1 has the value $2, an exception")
                                                     : _("Heap $1 has the value $2"),
                     up_say_count(part->index), up_say_count(self->values[part->index]), NULL);
}

UpFigure *up_grundy_plot_draw(const UpExhibit *exhibit, double aspect G_GNUC_UNUSED) {
  const UpGrundyPlot *self = (const UpGrundyPlot *)exhibit;
  const bool has_table = !up_settings_is_on(exhibit->settings, "no-mex");
  const double x = x_of(self, self->focus);
  UpSketch *sketch = up_sketch_new(exhibit, describe);

  up_sketch_reserve(sketch, (UpRect){-34, -20, WIDTH + 56, HEIGHT + 50});
  if (self->last > MOST_DOTS)
    up_sketch_figure(sketch, cloud_new(self), (UpRect){0, 0, WIDTH, HEIGHT});
  if (self->period.length > 0)
    add_periods(sketch, self);
  add_axes(sketch, self);
  if (has_table) {
    up_sketch_line(sketch, (UpPoint){x, 0}, (UpPoint){x, HEIGHT},
                   (UpStyle){.stroke = UP_ROLE_ACCENT, .width = 0.7});
    up_sketch_dot(sketch, (UpPoint){x, y_of(self, self->values[self->focus])}, 5,
                  (UpStyle){UP_ROLE_HIGHLIGHT, UP_ROLE_ACCENT, .width = 0.9});
    add_table(sketch, self);
  }
  add_points(sketch, self);
  add_parts(sketch, self);
  return up_sketch_finish(sketch);
}
