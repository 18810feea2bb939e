/* The drawing of Scale(G, H, ...): the landmarks on a line at y = 0, and the bars under it. */
#include "widgets/figures/heat/scale-exhibit.h"

#include "engine/rules/literal.h"

#include <glib/gi18n-lib.h>

#define TYPE 13.0
#define LEAST_COLUMN 20.0
#define SIGN 16.0
#define NAME_HEIGHT 26.0
#define BAR_HEIGHT 18.0
#define BAR_PITCH 23.0
#define FIRST_BAR 14.0
#define ROW 21.0
#define LEAST_WIDTH 380.0

/* A bar that ends at one landmark and a bar that starts at the next may be confused. So each ends
 * past the sign between them, and two bars are apart only if a landmark proves their order. */
#define OVERHANG (SIGN / 2 + 3)

enum {
  MOST_PAIRS = 30,
  PLAIN_DIGITS = 6,
};

typedef struct {
  const UpExhibit *exhibit;
  const UpScale *scale;
  UpSketch *sketch;
  UpRect *columns; /* where the landmarks' names are */
  double left;     /* of the notes under the scale */
  double right;
} Drawing;

static UpLabel *name_new(const UpScaleMark *mark, double size) {
  return up_form_is_number(mark->value)
             ? up_label_new_number(NULL, mark->value->number, PLAIN_DIGITS, size)
             : up_type_maths(up_scale_say_name(mark), size);
}

static double name_width(const UpScaleMark *mark) {
  g_autoptr(UpLabel) name = name_new(mark, TYPE);

  return name->box.width;
}

/* A column holds its own name, and its share of the name of each bar that spans it. */
static UpRect *lay_out_columns(const UpScale *scale) {
  UpRect *columns = g_new(UpRect, scale->landmarks->len);
  double x = 0;

  for (guint i = 0; i < scale->landmarks->len; i++) {
    double width = MAX(LEAST_COLUMN, name_width(up_scale_mark(scale->landmarks, i)) + 6);

    for (guint j = 0; j < scale->bars->len; j++) {
      const UpScaleMark *bar = up_scale_mark(scale->bars, j);

      if (i >= bar->first && i <= bar->last)
        width = MAX(width, name_width(bar) / (bar->last + 1 - bar->first) - SIGN / 2);
    }
    columns[i] = (UpRect){x, -NAME_HEIGHT - 6, width, NAME_HEIGHT};
    x += width + SIGN;
  }
  return columns;
}

static double foot_of_bars(const UpScale *scale) {
  return FIRST_BAR + scale->bars->len * BAR_PITCH;
}

/* Whatever lies between two infinitesimals is one, so they stand together. */
static void draw_band(const Drawing *self) {
  const GArray *landmarks = self->scale->landmarks;
  guint first = 0;
  guint last = landmarks->len - 1;

  while (!up_scale_mark(landmarks, first)->infinitesimal)
    first++;
  while (!up_scale_mark(landmarks, last)->infinitesimal)
    last--;

  UpRect band = up_rect_union(self->columns[first], self->columns[last]);
  band = (UpRect){band.x - 1, band.y - 18, band.width + 2, 26 - band.y};
  up_sketch_box(self->sketch, band, 5, (UpStyle){.fill = UP_ROLE_SHADE});
  up_heat_write(self->sketch, up_sentence(_("infinitesimals"), NULL), UP_HEAT_TYPE,
                (UpRect){band.x, band.y + 2, band.width, 14}, UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
}

static void draw_landmark(const Drawing *self, guint index) {
  const UpScaleMark *mark = up_scale_mark(self->scale->landmarks, index);
  const UpRect column = self->columns[index];
  const UpPoint place = {up_rect_centre(column).x, 0};

  if (self->scale->bars->len > 0)
    up_sketch_line(self->sketch, place, (UpPoint){place.x, foot_of_bars(self->scale)},
                   (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.4, .dash = 2});
  if (mark->given >= 0)
    up_sketch_box(self->sketch, column, 4, (UpStyle){.fill = UP_ROLE_HIGHLIGHT});
  up_sketch_dot(self->sketch, place, 2.6, (UpStyle){.fill = UP_ROLE_INK});
  up_sketch_label_within(self->sketch, name_new(mark, TYPE), column, UP_ANCHOR_CENTRE, UP_ROLE_INK);
  up_sketch_part(self->sketch, up_item(UP_SCALE_PART_LANDMARK, index), column);
  if (index + 1 == self->scale->landmarks->len)
    return;

  const UpRect sign = {up_rect_right(column), column.y, SIGN, column.height};
  up_sketch_label_within(self->sketch, up_label_new_symbol(UP_SYMBOL_LESS, UP_HEAT_TYPE), sign,
                         UP_ANCHOR_CENTRE, UP_ROLE_MUTED);
  up_sketch_part(self->sketch, up_item(UP_SCALE_PART_SIGN, index), sign);
}

static UpPart part_between(guint term, guint index, guint counter) {
  return (UpPart){.kind = UP_PART_ITEM, .term = term, .index = index, .counter = counter};
}

static void draw_bar(const Drawing *self, guint index) {
  const UpScaleMark *mark = up_scale_mark(self->scale->bars, index);
  const UpRect span = up_rect_union(self->columns[mark->first], self->columns[mark->last]);
  const UpRect bar = {span.x - OVERHANG, FIRST_BAR + index * BAR_PITCH, span.width + 2 * OVERHANG,
                      BAR_HEIGHT};

  up_sketch_box(self->sketch, bar, BAR_HEIGHT / 2,
                (UpStyle){.fill = mark->given >= 0 ? UP_ROLE_HIGHLIGHT : UP_ROLE_TINT + 2,
                          .stroke = UP_ROLE_MUTED,
                          .width = 0.7});
  up_sketch_label_within(self->sketch, name_new(mark, TYPE), up_rect_grow(bar, -0.5),
                         UP_ANCHOR_CENTRE, UP_ROLE_INK);
  for (guint i = 0; i < self->scale->landmarks->len; i++)
    up_sketch_part(
        self->sketch, part_between(UP_SCALE_PART_CELL, index, i),
        (UpRect){self->columns[i].x - SIGN / 2, bar.y, self->columns[i].width + SIGN, bar.height});
}

/* Of UpPart: the ordered pairs of bars with the lesser first, and then the confused pairs. */
static GArray *list_pairs(const UpScale *scale) {
  GArray *pairs = g_array_new(FALSE, FALSE, sizeof(UpPart));

  for (int confused = 0; confused < 2; confused++)
    for (guint a = 0; a < scale->bars->len; a++)
      for (guint b = confused ? a + 1 : 0; b < scale->bars->len; b++)
        if (up_scale_bar_relation(scale, a, b) == (confused ? UP_CONFUSED : UP_LESS)) {
          const UpPart pair = part_between(UP_SCALE_PART_PAIR, a, b);
          g_array_append_val(pairs, pair);
        }
  return pairs;
}

/* Puts a label after `last`, or on the next row if it does not fit. It takes the label. */
static UpRect flow(const Drawing *self, UpRect last, UpLabel *label, UpRole role) {
  UpRect next = {up_rect_right(last) + 4, last.y,
                 MIN(label->box.width + 10, self->right - self->left), ROW - 2};

  if (up_rect_right(next) > self->right)
    next = (UpRect){self->left, last.y + ROW, next.width, next.height};
  up_sketch_label_within(self->sketch, label, up_rect_grow(next, -1), UP_ANCHOR_CENTRE, role);
  return next;
}

/* Overlapping bars may stand in any relation, so theirs are spelt out. Returns the foot. */
static double draw_pairs(const Drawing *self, double top) {
  g_autoptr(GArray) pairs = list_pairs(self->scale);
  if (pairs->len == 0)
    return top;

  UpRect last =
      flow(self, (UpRect){self->left - 4, top, 0, 0},
           up_type_text(_("Bar against bar:"), UP_FACE_TEXT, UP_HEAT_TYPE), UP_ROLE_MUTED);
  for (guint i = 0; i < MIN(pairs->len, MOST_PAIRS); i++) {
    const UpPart *pair = &g_array_index(pairs, UpPart, i);

    last = flow(self, last, up_type_maths(up_scale_say_relation(self->exhibit, pair), 11),
                UP_ROLE_INK);
    up_sketch_box(self->sketch, last, 4, UP_STYLE_RULE);
    up_sketch_part(self->sketch, *pair, last);
  }
  if (pairs->len > MOST_PAIRS) {
    UpMaths *rest = up_sentence(_("and $1 more"), up_say_count(pairs->len - MOST_PAIRS), NULL);
    last = flow(self, last, up_type_maths(rest, UP_HEAT_TYPE), UP_ROLE_MUTED);
  }
  return last.y + ROW + 4;
}

/* Says what each letter stands for, and what each position is worth. */
static UpRect draw_key(const Drawing *self, const GArray *marks, UpRect last) {
  for (guint i = 0; i < marks->len; i++) {
    const UpScaleMark *mark = up_scale_mark(marks, i);
    if (mark->given < 0)
      continue;

    const UpSum *game = self->exhibit->figure->items[mark->given]->sum;
    const bool lettered = up_scale_is_lettered(mark);
    if (!lettered && up_sum_form(game) != NULL)
      continue;

    UpMaths *words = up_heat_say_game(game, mark->value);
    if (lettered)
      words = up_say_equal(up_scale_say_name(mark), words);
    last = flow(self, last, up_type_maths(words, UP_HEAT_TYPE), UP_ROLE_INK);
    last.width += 10;
  }
  return last;
}

UpFigure *up_scale_draw(const UpExhibit *exhibit, G_GNUC_UNUSED double aspect) {
  const UpScale *scale = ((const UpScaleExhibit *)exhibit)->scale;
  g_autofree UpRect *columns = lay_out_columns(scale);
  const double width = up_rect_right(columns[scale->landmarks->len - 1]);
  const double margin = MAX(SIGN, (LEAST_WIDTH - width) / 2);
  const Drawing self = {exhibit, scale,   up_sketch_new(exhibit, up_scale_say_relation),
                        columns, -margin, width + margin};

  draw_band(&self);
  up_sketch_line(self.sketch, (UpPoint){self.left, 0}, (UpPoint){self.right, 0},
                 (UpStyle){.stroke = UP_ROLE_INK, .width = 0.9});
  for (guint i = 0; i < scale->landmarks->len; i++)
    draw_landmark(&self, i);
  for (guint i = 0; i < scale->bars->len; i++)
    draw_bar(&self, i);

  const UpRect start = {self.left - 4, draw_pairs(&self, foot_of_bars(scale) + 6), 0, 0};
  draw_key(&self, scale->bars, draw_key(&self, scale->landmarks, start));
  return up_sketch_finish(self.sketch);
}
