/* Census(). The choice is a cell, as "row,day": hot,2. */
#include "widgets/figures/census/day-exhibit.h"

#include <glib/gi18n-lib.h>

enum {
  N_DAYS = UP_LAST_DAY + 1,
};

#define ROW 18.5
#define TITLES_WIDTH 156.0
#define COLUMN 46.0
#define LAST_COLUMN 104.0

typedef enum {
  COUNT_SETS,
  COUNT_ANTICHAINS,
  COUNT_FORMS,
  COUNT_UNDOMINATED,
  COUNT_VALUES, /* of a class */
} Count;

typedef enum {
  LEAD_NUMBERS,
  LEAD_FORMS,
  LEAD_ORDER,
  LEAD_BIRTHDAYS,
  LEAD_STOPS,
  N_LEADS,
} Lead;

typedef struct {
  const char *word;
  const char *title;
  const char *meaning; /* $1 is the number of values that are older than the day */
  Lead lead;
  Count count;
  UpValueClass which;
  bool is_ruled_off; /* from the row before */
} Row;

static const Row rows[] = {
    {"sets", N_("Option sets"),
     N_("A player’s options may be any set of the values born earlier, which number $1."),
     LEAD_FORMS, .count = COUNT_SETS, .is_ruled_off = true},
    {"antichains", N_("Undominated option sets"),
     N_("These are the antichains: sets in which every two values are confused."), LEAD_BIRTHDAYS,
     .count = COUNT_ANTICHAINS},
    {"forms", N_("Forms"), N_("A form is a set of options for Left and a set for Right."),
     LEAD_FORMS, .count = COUNT_FORMS},
    {"undominated", N_("Undominated forms"),
     N_("Dominated options change no value, so these pairs of antichains give every value."),
     LEAD_BIRTHDAYS, .count = COUNT_UNDOMINATED},
    {"values", N_("Values"),
     N_("Two forms have the same value if the second player wins their difference."), LEAD_ORDER,
     COUNT_VALUES, UP_CLASS_ANY, .is_ruled_off = true},
    {"new", N_("New values"), N_("These have no form that is born on an earlier day."),
     LEAD_BIRTHDAYS, COUNT_VALUES, .which = UP_CLASS_NEW},
    {"numbers", N_("Numbers"),
     N_("Their denominators are powers of 2, and a move in one always costs its maker something."),
     LEAD_NUMBERS, COUNT_VALUES, UP_CLASS_NUMBER, .is_ruled_off = true},
    {"nimbers", N_("Nimbers"), N_("These are the values of Nim heaps, and 0 is one of them."),
     LEAD_ORDER, COUNT_VALUES, .which = UP_CLASS_NIMBER},
    {"infinitesimals", N_("Infinitesimals"),
     N_("They lie between every negative number and every positive one, as 0 does."), LEAD_STOPS,
     COUNT_VALUES, .which = UP_CLASS_INFINITESIMAL},
    {"all-small", N_("All-small values"),
     N_("At every stage, both players can move or neither can. All of them are infinitesimal."),
     LEAD_STOPS, COUNT_VALUES, .which = UP_CLASS_ALL_SMALL},
    {"hot", N_("Hot values"),
     N_("In each, the left stop is greater than the right stop, so both players want to move "
        "first."),
     LEAD_STOPS, COUNT_VALUES, .which = UP_CLASS_HOT},
    {"left", N_("Left wins"), N_("These values are greater than 0."), LEAD_ORDER, COUNT_VALUES,
     UP_CLASS_OUTCOME + UP_OUTCOME_L, .is_ruled_off = true},
    {"right", N_("Right wins"), N_("These values are less than 0."), LEAD_ORDER, COUNT_VALUES,
     .which = UP_CLASS_OUTCOME + UP_OUTCOME_R},
    {"first", N_("First player wins"), N_("These values are confused with 0."), LEAD_ORDER,
     COUNT_VALUES, .which = UP_CLASS_OUTCOME + UP_OUTCOME_N},
    {"second", N_("Second player wins"), N_("Every game that the second player wins equals 0."),
     LEAD_ORDER, COUNT_VALUES, .which = UP_CLASS_OUTCOME + UP_OUTCOME_P},
};

/* A cell is known by row * N_DAYS + day, which is also the `index` of its part. */
typedef struct {
  UpDayExhibit day;
  bool has_choice;
  guint chosen;
} CensusTable;

static guint64 count_in(const UpCensus *census, const Row *row) {
  const guint64 n_sets = (guint64)1 << census->n_older;

  switch (row->count) {
  case COUNT_SETS:
    return n_sets;
  case COUNT_ANTICHAINS:
    return census->n_antichains;
  case COUNT_FORMS:
    return n_sets * n_sets;
  case COUNT_UNDOMINATED:
    return (guint64)census->n_antichains * census->n_antichains;
  default:
    return up_census_count(census, row->which);
  }
}

static UpMaths *say_count_in(const CensusTable *self, guint cell) {
  return up_say_count(count_in(self->day.days[cell % N_DAYS], &rows[cell / N_DAYS]));
}

static UpMaths *say_cell(const CensusTable *self, guint cell) {
  return up_sentence(_("$1, day $2: $3"), up_sentence(_(rows[cell / N_DAYS].title), NULL),
                     up_say_count(cell % N_DAYS), say_count_in(self, cell), NULL);
}

static char *word_for(guint cell) {
  return g_strdup_printf("%s,%u", rows[cell / N_DAYS].word, cell % N_DAYS);
}

static UpOffer *offer_lead(Lead lead, guint day) {
  static const struct {
    const char *name;
    const char *title;
  } leads[] = {
      [LEAD_NUMBERS] = {"NumberTree", N_("Number Tree")},
      [LEAD_FORMS] = {"FormGrid", N_("Forms of Day 2")},
      [LEAD_ORDER] = {"HasseDiagram", N_("Order")},
      [LEAD_BIRTHDAYS] = {"BirthdayChart", N_("Birthdays")},
      [LEAD_STOPS] = {"StopBars", N_("Stops")},
  };
  UpMaths *title = up_sentence(_(leads[lead].title), NULL);

  return lead == LEAD_FORMS ? up_offer_open(title, up_result_new_figure(leads[lead].name, NULL, 0))
                            : up_offer_day_figure(title, leads[lead].name, day);
}

static UpMaths *tell_day(const UpCensus *census) {
  static const char *const patterns[N_DAYS] = {
      N_("On day 0 no game exists to be an option. So there is one form, and its value is 0."),
      N_("On day 1 each player has 0 as an option, or has none. The $1 forms all differ in value."),
      N_("On day 2 the options come from the $3 values of day 1. The $1 forms have only $2 "
         "values."),
      N_("Day 3 has too many forms to try. But dominated options change no value, so $4 sets for "
         "each player are enough: their $1 forms have $2 values."),
  };

  return up_sentence(_(patterns[census->day]), up_say_count(census->n_forms),
                     up_say_count(census->n_values), up_say_count(census->n_older),
                     up_say_count(census->n_antichains), NULL);
}

static void choose(CensusTable *self, guint cell) {
  UpExhibit *exhibit = &self->day.exhibit;
  const Row *row = &rows[cell / N_DAYS];
  const UpCensus *census = self->day.days[cell % N_DAYS];

  self->has_choice = true;
  self->chosen = cell;
  exhibit->spotlight = up_item(0, cell);
  exhibit->sentence =
      up_sentence("$1. $2", say_cell(self, cell),
                  up_sentence(_(row->meaning), up_say_count(census->n_older), NULL), NULL);
  g_ptr_array_add(exhibit->offers, offer_lead(row->lead, census->day));
  if (row->count == COUNT_VALUES)
    up_day_exhibit_set_examples(&self->day, up_census_class(census, row->which), false);
  g_ptr_array_add(exhibit->offers, up_offer_clear(exhibit));
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, GError **error) {
  CensusTable *self = (CensusTable *)exhibit;

  if (!up_day_exhibit_start(&self->day, call, UP_LAST_DAY, error))
    return false;

  const guint day = self->day.census->day;
  for (guint cell = 0; cell < G_N_ELEMENTS(rows) * N_DAYS; cell++) {
    g_autofree char *word = word_for(cell);

    if (cell % N_DAYS <= day && g_str_equal(word, up_choice_of(exhibit))) {
      choose(self, cell);
      return true;
    }
  }
  exhibit->sentence = tell_day(self->day.census);
  for (Lead lead = 0; lead < N_LEADS; lead++)
    g_ptr_array_add(exhibit->offers, offer_lead(lead, day));
  return true;
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const CensusTable *self = (const CensusTable *)exhibit;

  if (part->term == UP_EXAMPLE_TERM) {
    up_example_offer(&self->day, part, offers);
    return;
  }

  g_autofree char *word = word_for(part->index);
  if (!self->has_choice || part->index != self->chosen)
    g_ptr_array_add(offers, up_offer_choice(exhibit, up_sentence(_("Explain"), NULL), word));
  g_ptr_array_add(offers, offer_lead(rows[part->index / N_DAYS].lead, part->index % N_DAYS));
}

static UpMaths *describe(const UpExhibit *exhibit, const UpPart *part) {
  const CensusTable *self = (const CensusTable *)exhibit;

  return part->term == UP_EXAMPLE_TERM ? up_example_describe(&self->day, part)
                                       : say_cell(self, part->index);
}

static UpRect box_at(double row, guint day) {
  return (UpRect){TITLES_WIDTH + day * COLUMN, row * ROW, day == UP_LAST_DAY ? LAST_COLUMN : COLUMN,
                  ROW};
}

static void add_entry(UpSketch *sketch, UpMaths *entry, UpRect box, UpRole role) {
  up_sketch_label_within(sketch, up_type_maths(entry, 11),
                         (UpRect){box.x + 5, box.y, box.width - 10, box.height}, UP_ANCHOR_RIGHT,
                         role);
}

static void add_rule(UpSketch *sketch, double row, UpStyle style) {
  style.crisp = true;
  up_sketch_line(sketch, (UpPoint){0, row * ROW},
                 (UpPoint){up_rect_right(box_at(row, UP_LAST_DAY)), row * ROW}, style);
}

static void add_row(const CensusTable *self, UpSketch *sketch, guint row) {
  if (rows[row].is_ruled_off)
    add_rule(sketch, row, UP_STYLE_RULE);
  up_sketch_label_within(sketch, up_type_text(_(rows[row].title), UP_FACE_TEXT, 11),
                         (UpRect){4, row * ROW, TITLES_WIDTH - 8, ROW}, UP_ANCHOR_LEFT,
                         UP_ROLE_INK);
  for (guint day = 0; day <= self->day.census->day; day++) {
    const guint cell = row * N_DAYS + day;
    const UpRect box = box_at(row, day);

    if (self->has_choice && cell == self->chosen)
      up_sketch_box(sketch, up_rect_grow(box, -1.5), 3, UP_STYLE_CHOSEN);
    add_entry(sketch, say_count_in(self, cell), box, UP_ROLE_INK);
    up_sketch_part(sketch, up_item(0, cell), box);
  }
}

static UpFigure *draw(const UpExhibit *exhibit, double aspect) {
  const CensusTable *self = (const CensusTable *)exhibit;
  const UpStyle heavy = {.stroke = UP_ROLE_INK, .width = 1};
  UpSketch *sketch = up_sketch_new(exhibit, describe);

  add_rule(sketch, -1.1, heavy);
  for (guint day = 0; day < N_DAYS; day++)
    add_entry(sketch, up_sentence(_("Day $1"), up_say_count(day), NULL), box_at(-1, day),
              day <= self->day.census->day ? UP_ROLE_INK : UP_ROLE_RULE);
  for (guint row = 0; row < G_N_ELEMENTS(rows); row++)
    add_row(self, sketch, row);
  add_rule(sketch, G_N_ELEMENTS(rows), heavy);
  up_examples_sketch(&self->day, sketch,
                     (UpPoint){up_rect_right(box_at(0, UP_LAST_DAY)) + 18, -1.2 * ROW}, 190,
                     aspect);
  return up_sketch_finish(sketch);
}

const UpExhibitKind up_census_exhibit = {
    .name = "Census",
    .title = N_("Census of Days 0 to 3"),
    .hint = N_("Each column counts what is born by its day. Click a count for its meaning and "
               "examples, and again for its figure."),
    .size = sizeof(CensusTable),
    .compute = compute,
    .draw = draw,
    .offer = offer,
    .clear = up_day_exhibit_clear,
};
