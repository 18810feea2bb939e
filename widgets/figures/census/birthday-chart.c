/* BirthdayChart(day). The choice is a cell, as "depth,birthday". */
#include "widgets/figures/census/day-exhibit.h"

#include <glib/gi18n-lib.h>

enum {
  USUAL_DAY = 2,
  N_DAYS = UP_LAST_DAY + 1,
};

#define CHART_SIDE 216.0
#define OLDER_FILL (UP_ROLE_TINT + 1)
#define EXACT_FILL UP_ROLE_TINT

/* A cell is known by depth * N_DAYS + birthday, which is also the `index` of its part. */
typedef struct {
  UpDayExhibit day;
  guint n_forms[N_DAYS * N_DAYS];
  guint n_older; /* forms that are deeper than the birthdays of their values */
  guint chosen;  /* if there are examples */
} BirthdayChart;

static char *word_for(guint cell) {
  return g_strdup_printf("%u,%u", cell / N_DAYS, cell % N_DAYS);
}

static UpMaths *say_cell(const BirthdayChart *self, guint cell) {
  return up_sentence(ngettext("$1 form of depth $2 has a value born on day $3",
                              "$1 forms of depth $2 have values born on day $3",
                              self->n_forms[cell]),
                     up_say_count(self->n_forms[cell]), up_say_count(cell / N_DAYS),
                     up_say_count(cell % N_DAYS), NULL);
}

static UpMaths *tell_day(const BirthdayChart *self) {
  const UpCensus *census = self->day.census;
  const char *pattern =
      census->day == 0     ? _("The only form of depth 0 has no options. Its value is 0, which is "
                                   "born on day 0.")
      : self->n_older == 0 ? _("A form’s depth is the length of its longest line of moves. Each of "
                               "the $1 forms born by day $2 is exactly as old as its value.")
      : census->n_sets > census->n_antichains
          ? _("Simplifying never makes a form deeper, so nothing lies above the diagonal. Of the "
              "$1 forms born by day $2, the $3 below it are older than their values.")
          : _("Only $4 sets of options have none that is dominated. They make $1 forms, which have "
              "all $5 values born by day $2. The $3 below the diagonal are older than their "
              "values.");

  return up_sentence(pattern, up_say_count(census->n_forms), up_say_count(census->day),
                     up_say_count(self->n_older), up_say_count(census->n_antichains),
                     up_say_count(census->n_values), NULL);
}

static UpMaths *tell_choice(const BirthdayChart *self) {
  return up_sentence(self->chosen / N_DAYS > self->chosen % N_DAYS
                         ? _("$1. Such a form is older than its value: simplifying it makes it "
                             "shallower.")
                         : _("$1. No form of such a value is shallower, though one may have fewer "
                             "options."),
                     say_cell(self, self->chosen), NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  BirthdayChart *self = (BirthdayChart *)exhibit;

  if (!up_day_exhibit_start(&self->day, call, USUAL_DAY, error))
    return false;

  for (guint cell = 0; cell < G_N_ELEMENTS(self->n_forms); cell++) {
    g_autoptr(GArray) forms = up_census_forms_at(self->day.census, cell / N_DAYS, cell % N_DAYS);
    g_autofree char *word = word_for(cell);

    self->n_forms[cell] = forms->len;
    if (cell / N_DAYS > cell % N_DAYS)
      self->n_older += forms->len;
    if (forms->len > 0 && g_str_equal(word, up_choice_of(exhibit))) {
      self->chosen = cell;
      exhibit->spotlight = up_item(0, cell);
      up_day_exhibit_set_examples(&self->day, g_steal_pointer(&forms), true);
      g_ptr_array_add(exhibit->offers, up_offer_clear(exhibit));
    }
  }
  exhibit->sentence = self->day.examples != NULL ? tell_choice(self) : tell_day(self);
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  if (part->term == UP_EXAMPLE_TERM) {
    up_example_offer((const UpDayExhibit *)exhibit, part, offers);
    return;
  }

  g_autofree char *word = word_for(part->index);
  g_ptr_array_add(offers, up_offer_choice(exhibit, up_sentence(_("Show Examples"), NULL), word));
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const BirthdayChart *self = (const BirthdayChart *)exhibit;

  return part->term == UP_EXAMPLE_TERM ? up_example_describe(&self->day, part)
                                       : say_cell(self, part->index);
}

static UpStyle style_for(bool is_older) {
  return (UpStyle){is_older ? OLDER_FILL : EXACT_FILL, UP_ROLE_RULE, .width = 0.7};
}

static void add_cell(const BirthdayChart *self, UpSketch *sketch, guint depth, guint birthday) {
  const double side = CHART_SIDE / self->day.exhibit.n_steps;
  const UpRect box =
      up_rect_grow((UpRect){depth * side, CHART_SIDE - (birthday + 1) * side, side, side}, -2);
  const guint cell = depth * N_DAYS + birthday;
  const guint count = self->n_forms[cell];
  const bool is_chosen = self->day.examples != NULL && cell == self->chosen;

  up_sketch_box(sketch, box, 5,
                is_chosen   ? UP_STYLE_CHOSEN
                : count > 0 ? style_for(depth > birthday)
                            : (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.4, .dash = 2});
  if (MAX(depth, birthday) <= self->day.census->day)
    up_sketch_label(sketch, up_type_maths(up_say_count(count), count > 0 ? 17 : 11),
                    up_rect_centre(box), UP_ANCHOR_CENTRE, count > 0 ? UP_ROLE_INK : UP_ROLE_MUTED);
  if (count > 0)
    up_sketch_part(sketch, up_item(0, cell), box);
}

static void add_axes(const BirthdayChart *self, UpSketch *sketch) {
  const UpCensus *census = self->day.census;
  const double side = CHART_SIDE / self->day.exhibit.n_steps;
  const bool has_all = census->n_sets == 1U << census->n_older;

  for (guint day = 0; day < self->day.exhibit.n_steps; day++) {
    const double along = (day + 0.5) * side;

    up_sketch_label(sketch, up_type_maths(up_say_count(day), 11), (UpPoint){along, CHART_SIDE + 1},
                    UP_ANCHOR_TOP, UP_ROLE_INK);
    up_sketch_label(sketch, up_type_maths(up_say_count(day), 11), (UpPoint){-4, CHART_SIDE - along},
                    UP_ANCHOR_RIGHT, UP_ROLE_INK);
  }
  up_sketch_label(sketch, up_type_text(_("Birthday of the value"), UP_FACE_TEXT, 11),
                  (UpPoint){-10, -10}, UP_ANCHOR_LEFT, UP_ROLE_INK);
  up_sketch_label(sketch,
                  up_type_text(has_all ? _("Depth of the form")
                                       : _("Depth of the form, with no dominated options"),
                               UP_FACE_TEXT, 11),
                  (UpPoint){CHART_SIDE / 2, CHART_SIDE + 15}, UP_ANCHOR_TOP, UP_ROLE_INK);
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  const BirthdayChart *self = (const BirthdayChart *)exhibit;
  UpSketch *sketch = up_sketch_new(exhibit, describe);
  UpPoint key = {2, CHART_SIDE + 44};

  for (guint depth = 0; depth < exhibit->n_steps; depth++)
    for (guint birthday = 0; birthday < exhibit->n_steps; birthday++)
      add_cell(self, sketch, depth, birthday);
  add_axes(self, sketch);
  key.x = up_sketch_key(sketch, key, style_for(false),
                        up_sentence(_("As old as their values: $1"),
                                    up_say_count(self->day.census->n_forms - self->n_older), NULL));
  up_sketch_key(sketch, key, style_for(true),
                up_sentence(_("Older: $1"), up_say_count(self->n_older), NULL));
  up_examples_sketch(&self->day, sketch, (UpPoint){CHART_SIDE + 18, 0},
                     exhibit->n_steps == N_DAYS ? 270 : 130, aspect);
  return up_sketch_finish(sketch);
}

const UpExhibitKind up_birthday_chart_exhibit = {
    .name = "BirthdayChart",
    .title = N_("Depth and Birthday"),
    .hint =
        N_("A form’s depth is the length of its longest line of moves. Click a cell for examples, "
           "and an example to simplify it."),
    .size = sizeof(BirthdayChart),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = up_day_exhibit_clear,
};
