/* StopBars(day). The choice is a value, and so is the `index` of a part. Where values share a bar,
 * any of them stands for it. */
#include "widgets/figures/board.h"
#include "widgets/figures/census/day-exhibit.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_DAY = 2,
  MOST_ROWS = 24, /* with more values than this, those with the same stops share a bar */
};

#define HALF_WIDTH 246.0
#define ROW 15.0
#define END_RADIUS 3.4

typedef struct {
  UpDayExhibit day;
  GArray *bars; /* of UpStopBar */
  bool has_choice;
  guint chosen;
} StopBars;

static bool is_grouped(const StopBars *self) {
  return self->day.census->n_values > MOST_ROWS;
}

static bool is_point(const guint stop[2]) {
  return stop[UP_LEFT] == stop[UP_RIGHT];
}

static const UpStopBar *bar_at(const StopBars *self, guint index) {
  return &g_array_index(self->bars, UpStopBar, index);
}

static const UpStopBar *bar_of(const StopBars *self, guint value) {
  const guint *stop = self->day.census->values[value].stop;
  guint index = 0;

  while (memcmp(bar_at(self, index)->stop, stop, 2 * sizeof *stop) != 0)
    index++;
  return bar_at(self, index);
}

static UpMaths *tell_day(const StopBars *self) {
  const UpCensus *census = self->day.census;
  const guint n_bars = up_census_count(census, UP_CLASS_HOT);
  const guint n_points = census->n_values - n_bars;
  const char *pattern =
      census->day == 0 ? _("Play stops when it reaches a number. So both stops of 0 are 0, and it "
                           "is drawn as a point.")
      : n_bars == 0
          ? _("There is nothing to fight for by day $1: all $3 values are points. Yet $4 of them "
              "is not a number, but differs from one by an infinitesimal.")
          : _("By day $1 there are $2 bars and $3 points, and $4 of the points are not numbers. No "
              "bar is reversed: a left stop is never less than its right stop.");

  UpMaths *counts =
      up_sentence(pattern, up_say_count(census->day), up_say_count(n_bars), up_say_count(n_points),
                  up_say_count(n_points - up_census_count(census, UP_CLASS_NUMBER)), NULL);

  return is_grouped(self)
             ? up_sentence(_("$1 Values with the same stops are drawn once, with their count."),
                           counts, NULL)
             : counts;
}

static UpMaths *say_stops(const StopBars *self, guint value) {
  const UpCensus *census = self->day.census;
  const UpStopBar *bar = bar_of(self, value);
  const guint count = is_grouped(self) ? bar->values->len : 1;
  UpMaths *subject = count > 1 ? up_say_count(count) : up_say_census_value(census, value);
  const char *pattern =
      is_point(bar->stop)
          ? ngettext("$1 has both stops at $2", "$1 values have both stops at $2", count)
          : ngettext("$1 has left stop $2 and right stop $3",
                     "$1 values have left stop $2 and right stop $3", count);

  return up_sentence(pattern, subject, up_say_census_value(census, bar->stop[UP_LEFT]),
                     up_say_census_value(census, bar->stop[UP_RIGHT]), NULL);
}

static UpMaths *tell_choice(const StopBars *self) {
  const UpCensus *census = self->day.census;
  const UpStopBar *bar = bar_of(self, self->chosen);
  const char *pattern =
      !is_point(bar->stop)
          ? _("$1. Best play reaches the number $2 if Left starts, and $3 if Right starts, so both "
              "want to move first.")
      : is_grouped(self) && bar->values->len > 1
          ? _("$1. One is that number, and each of the others differs from it by an infinitesimal.")
      : self->chosen == bar->stop[UP_LEFT]
          ? _("$1. It is a number, so play stops at once.")
          : _("$1. It is not that number, but differs from it by an infinitesimal.");

  return up_sentence(pattern, say_stops(self, self->chosen),
                     up_say_census_value(census, bar->stop[UP_LEFT]),
                     up_say_census_value(census, bar->stop[UP_RIGHT]), NULL);
}

static UpOffer *offer_thermograph(UpForm *value) {
  return up_offer_form_figure(up_sentence(_("Thermograph of $1"), up_say_form(value), NULL),
                              "Thermograph", value, NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  StopBars *self = (StopBars *)exhibit;

  if (!up_day_exhibit_start(&self->day, call, USUAL_DAY, error))
    return false;

  const UpCensus *census = self->day.census;
  self->bars = up_census_stop_bars(census);
  self->has_choice = up_census_find_value(census, up_choice_of(exhibit), &self->chosen);
  if (!self->has_choice) {
    exhibit->sentence = tell_day(self);
    return true;
  }

  if (is_grouped(self)) {
    GArray *values = bar_of(self, self->chosen)->values;

    self->chosen = g_array_index(values, guint, 0);
    up_day_exhibit_set_examples(&self->day, g_array_ref(values), false);
  } else {
    g_ptr_array_add(exhibit->offers, offer_thermograph(census->values[self->chosen].form));
  }
  g_ptr_array_add(exhibit->offers, up_offer_clear(exhibit));
  exhibit->spotlight = up_item(0, self->chosen);
  exhibit->sentence = tell_choice(self);
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const StopBars *self = (const StopBars *)exhibit;
  UpForm *value = self->day.census->values[part->index].form;
  g_autofree char *word = up_word_for(value);

  if (part->term != UP_EXAMPLE_TERM && is_grouped(self)) {
    g_ptr_array_add(offers, up_offer_choice(exhibit, up_sentence(_("Show Examples"), NULL), word));
    return;
  }
  if (part->term != UP_EXAMPLE_TERM)
    g_ptr_array_add(offers, up_offer_value(exhibit, value));
  g_ptr_array_add(offers, offer_thermograph(value));
  up_example_offer(&self->day, part, offers);
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const StopBars *self = (const StopBars *)exhibit;

  return part->term == UP_EXAMPLE_TERM ? up_example_describe(&self->day, part)
                                       : say_stops(self, part->index);
}

/* As in a thermograph, positive values lie to the left unless the figure is flipped. */
static double x_of(const StopBars *self, guint number) {
  const UpExhibit *exhibit = &self->day.exhibit;
  const double unit = HALF_WIDTH / MAX(exhibit->n_steps - 1, 1);

  return mpq_get_d(self->day.census->values[number].form->number) *
         (up_settings_is_on(exhibit->settings, "flipped") ? unit : -unit);
}

static void add_ends(UpSketch *sketch, UpPoint left, UpPoint right) {
  up_sketch_line(sketch, left, right, (UpStyle){.stroke = UP_ROLE_MUTED, .width = 2.4});
  up_sketch_dot(sketch, left, END_RADIUS, up_side_style(UP_LEFT, 1.1));
  up_sketch_dot(sketch, right, END_RADIUS, up_side_style(UP_RIGHT, 1.1));
}

static void add_point(UpSketch *sketch, UpPoint at) {
  up_sketch_box(sketch, up_rect_around(at, 6, 6), 0, (UpStyle){.fill = UP_ROLE_INK});
}

static void add_place(const StopBars *self, UpSketch *sketch, guint value, UpRect place) {
  if (self->has_choice && value == self->chosen)
    up_sketch_box(sketch, place, 4, (UpStyle){UP_ROLE_HIGHLIGHT, UP_ROLE_INK, .width = 0.7});
  up_sketch_part(sketch, up_item(0, value), place);
}

/* The label stands at the left of the bar or the point. */
static void add_row(const StopBars *self, UpSketch *sketch, guint value, UpMaths *name, double y) {
  const guint *stop = self->day.census->values[value].stop;
  const UpPoint left = {x_of(self, stop[UP_LEFT]), y};
  const UpPoint right = {x_of(self, stop[UP_RIGHT]), y};
  UpLabel *label = up_type_maths(name, 11);
  const UpPoint beside = {MIN(left.x, right.x) - 8, y};
  const UpRect words = {beside.x - label->box.width - 3, y - ROW / 2, label->box.width + 6, ROW};

  up_sketch_box(sketch, words, 0, (UpStyle){.fill = UP_ROLE_PAPER});
  add_place(self, sketch, value,
            up_rect_union(words, (UpRect){MAX(left.x, right.x), words.y, 7, ROW}));
  up_sketch_label(sketch, label, beside, UP_ANCHOR_RIGHT, UP_ROLE_INK);
  if (is_point(stop))
    add_point(sketch, left);
  else
    add_ends(sketch, left, right);
}

static void add_values(const StopBars *self, UpSketch *sketch) {
  guint row = 0;

  for (guint i = 0; i < self->bars->len; i++) {
    const GArray *values = bar_at(self, i)->values;

    for (guint j = 0; j < values->len; j++) {
      const guint value = g_array_index(values, guint, j);

      add_row(self, sketch, value, up_say_census_value(self->day.census, value),
              (row++ + 0.5) * ROW);
    }
  }
}

/* All the points share the last row, each under its count. */
static void add_groups(const StopBars *self, UpSketch *sketch, double base) {
  guint row = 0;

  for (guint i = 0; i < self->bars->len; i++) {
    const UpStopBar *bar = bar_at(self, i);
    const guint first = g_array_index(bar->values, guint, 0);
    const UpPoint at = {x_of(self, bar->stop[UP_LEFT]), base - ROW / 2};
    const guint n_values = bar->values->len;

    if (!is_point(bar->stop)) {
      add_row(
          self, sketch, first,
          up_sentence(ngettext("$1 value", "$1 values", n_values), up_say_count(n_values), NULL),
          (row++ + 0.5) * ROW);
      continue;
    }

    const UpRect words = up_rect_around((UpPoint){at.x, at.y - 11}, 18, 13);
    up_sketch_box(sketch, words, 0, (UpStyle){.fill = UP_ROLE_PAPER});
    add_place(self, sketch, first, up_rect_union(words, up_rect_around(at, 18, 12)));
    up_sketch_label_within(sketch, up_type_maths(up_say_count(n_values), 11), words,
                           UP_ANCHOR_CENTRE, UP_ROLE_INK);
    add_point(sketch, at);
  }
}

static void add_axis(const StopBars *self, UpSketch *sketch, double base) {
  g_autoptr(GArray) numbers = up_census_class(self->day.census, UP_CLASS_NUMBER);

  for (guint i = 0; i < numbers->len; i++) {
    const guint number = g_array_index(numbers, guint, i);
    const double x = x_of(self, number);
    const bool is_guide = !is_grouped(self) || number < self->day.census->n_older;

    up_sketch_line(sketch, (UpPoint){x, is_guide ? 0 : base}, (UpPoint){x, base + 3},
                   (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.5, .crisp = true});
    up_sketch_label(sketch, up_type_maths(up_say_census_value(self->day.census, number), 9.5),
                    (UpPoint){x, base + 13}, UP_ANCHOR_CENTRE, UP_ROLE_INK);
  }
  up_sketch_line(sketch, (UpPoint){-HALF_WIDTH - 10, base}, (UpPoint){HALF_WIDTH + 10, base},
                 (UpStyle){.stroke = UP_ROLE_INK, .width = 0.9, .crisp = true});
  up_sketch_reserve(sketch, (UpRect){-HALF_WIDTH - 32, 0, 2 * HALF_WIDTH + 46, base + 24});
}

static void add_legend(UpSketch *sketch, UpPoint top) {
  static const char *const captions[] = {N_("Left stop"), N_("Right stop"), N_("Both stops")};

  for (guint i = 0; i < G_N_ELEMENTS(captions); i++) {
    const UpPoint at = {top.x, top.y + i * (ROW + 2)};
    if (i <= UP_RIGHT)
      up_sketch_dot(sketch, at, END_RADIUS, up_side_style(i, 1.1));
    else
      add_point(sketch, at);
    up_sketch_label(sketch, up_type_text(_(captions[i]), UP_FACE_TEXT, 11),
                    (UpPoint){at.x + 9, at.y}, UP_ANCHOR_LEFT, UP_ROLE_INK);
  }
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  const StopBars *self = (const StopBars *)exhibit;
  UpSketch *sketch = up_sketch_new(exhibit, describe);
  const guint n_values = self->day.days[exhibit->n_steps - 1]->n_values;
  const double base = (CLAMP(n_values, 4, MOST_ROWS - 1) + 0.3) * ROW;
  const double margin = HALF_WIDTH + 28;

  add_axis(self, sketch, base);
  if (is_grouped(self))
    add_groups(self, sketch, base);
  else
    add_values(self, sketch);
  add_legend(sketch, (UpPoint){margin + 9, ROW / 2});
  if (n_values > MOST_ROWS)
    up_examples_sketch(&self->day, sketch, (UpPoint){margin, 5 * ROW}, 190, aspect);
  return up_sketch_finish(sketch);
}

static void clear(UpExhibit *exhibit) {
  g_clear_pointer(&((StopBars *)exhibit)->bars, g_array_unref);
  up_day_exhibit_clear(exhibit);
}

const UpExhibitKind up_stop_bars_exhibit = {
    .name = "StopBars",
    .title = N_("Stops"),
    .hint = N_("Each value runs from its left stop to its right stop, as at the foot of its "
               "thermograph. Click a bar or a point to read its stops."),
    .switches = (const UpSwitch[]){UP_FLIP_SWITCH, {0}},
    .size = sizeof(StopBars),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = clear,
};
