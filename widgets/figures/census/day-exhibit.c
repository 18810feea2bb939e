#include "widgets/figures/census/day-exhibit.h"

#include "engine/language/print.h"

#include <glib/gi18n-lib.h>

enum {
  PAGE = 8,
  LONGEST_FORM = 200, /* more than any of day 3 needs */
};

#define ROW 24.0

bool up_day_exhibit_start(UpDayExhibit *self, const UpExhibitCall *call, guint usual,
                          GError **error) {
  const UpDayExhibit *earlier = (const UpDayExhibit *)call->earlier;
  guint last = usual;

  if (!up_read_day(call, UP_LAST_DAY, _("far too many values are born on day 4 to list them"),
                   &last, error))
    return false;
  for (guint day = 0; day <= last; day++) {
    self->days[day] =
        earlier != NULL ? up_census_ref(earlier->days[day]) : up_census_new(call->worker, day);
    if (self->days[day] == NULL)
      return false;
  }
  self->exhibit.n_steps = last + 1;
  self->exhibit.own_step = last;
  self->census = self->days[up_exhibit_step(&self->exhibit)];
  return true;
}

void up_day_exhibit_clear(UpExhibit *exhibit) {
  UpDayExhibit *self = (UpDayExhibit *)exhibit;

  for (guint day = 0; day <= UP_LAST_DAY; day++)
    g_clear_pointer(&self->days[day], up_census_unref);
  g_clear_pointer(&self->examples, g_array_unref);
}

void up_day_exhibit_set_examples(UpDayExhibit *self, GArray *examples, bool are_forms) {
  const UpSettings *settings = self->exhibit.settings;
  const guint n_pages = (examples->len + PAGE - 1) / PAGE;
  guint64 page = 1;

  self->examples = examples;
  self->examples_are_forms = are_forms;
  if (n_pages <= 1)
    return;
  if (g_strv_length(settings->choices) < 2 ||
      !g_ascii_string_to_unsigned(settings->choices[1], 10, 1, n_pages, &page, NULL))
    page = 1;
  self->first_example = (page - 1) * PAGE;

  g_autofree char *next = g_strdup_printf("%u", (guint)page % n_pages + 1);
  g_ptr_array_add(self->exhibit.offers,
                  up_offer_settings(up_sentence(_("More Examples"), NULL),
                                    up_settings_with_choice(settings, 1, next)));
}

static UpMaths *say_example(const UpDayExhibit *self, guint example) {
  return self->examples_are_forms ? up_say_census_form(self->census, example)
                                  : up_say_census_value(self->census, example);
}

static UpMaths *say_page(const UpDayExhibit *self, guint end) {
  const guint n_all = self->examples->len;

  if (n_all > PAGE)
    return up_sentence(_("Examples $1 to $2 of $3"), up_say_count(self->first_example + 1),
                       up_say_count(end), up_say_count(n_all), NULL);
  return up_sentence(ngettext("The only one", "All $1 of them", n_all), up_say_count(n_all), NULL);
}

void up_examples_sketch(const UpDayExhibit *self, UpSketch *sketch, UpPoint corner, double width,
                        double aspect) {
  const UpRect heading = {corner.x + 6, corner.y, width - 12, ROW};

  if (self->examples == NULL && aspect == 0)
    return;
  up_sketch_reserve(sketch, (UpRect){corner.x, corner.y, width, (PAGE + 1) * ROW});
  if (self->examples == NULL || self->examples->len == 0)
    return;

  const guint end = MIN(self->first_example + PAGE, self->examples->len);
  up_sketch_label_within(sketch, up_type_maths(say_page(self, end), 11), heading, UP_ANCHOR_LEFT,
                         UP_ROLE_MUTED);
  for (guint i = self->first_example; i < end; i++) {
    const guint example = g_array_index(self->examples, guint, i);
    const UpPoint down = {0, (i - self->first_example + 1) * ROW};
    const UpRect box = {corner.x, corner.y + down.y + 1, width, ROW - 2};

    up_sketch_box(sketch, box, 4, (UpStyle){.fill = UP_ROLE_SHADE});
    up_sketch_label_within(sketch, up_type_maths(say_example(self, example), 11),
                           up_rect_move(heading, down), UP_ANCHOR_LEFT, UP_ROLE_INK);
    up_sketch_part(sketch, up_item(UP_EXAMPLE_TERM, example), box);
  }
}

UpMaths *up_example_describe(const UpDayExhibit *self, const UpPart *part) {
  return up_sentence(_("Example: $1"), say_example(self, part->index), NULL);
}

void up_example_offer(const UpDayExhibit *self, const UpPart *part, GPtrArray *offers) {
  if (self->examples_are_forms) {
    g_autoptr(UpForm) literal = up_census_literal(self->census, part->index);

    g_ptr_array_add(offers, up_offer_simplification(literal));
    return;
  }

  UpForm *value = self->census->values[part->index].form;
  g_ptr_array_add(offers, up_offer_open(up_sentence(_("Open $1"), up_say_form(value), NULL),
                                        up_result_new_value(value)));
}

bool up_census_find_value(const UpCensus *census, const char *word, guint *value) {
  for (guint i = 0; *word != '\0' && i < census->n_values; i++) {
    g_autofree char *name = up_word_for(census->values[i].form);

    if (g_str_equal(name, word)) {
      *value = i;
      return true;
    }
  }
  return false;
}

UpMaths *up_say_census_value(const UpCensus *census, guint value) {
  return up_form_to_maths(census->values[value].form, LONGEST_FORM);
}

UpMaths *up_say_census_form(const UpCensus *census, guint form) {
  g_autoptr(UpForm) literal = up_census_literal(census, form);
  const UpCensusValue *value = &census->values[census->value_of[form]];

  if (value->canonical == form && value->form->kind == UP_FORM_BRACES)
    return up_say_census_value(census, census->value_of[form]);
  return up_say_equal(up_form_to_maths(literal, LONGEST_FORM),
                      up_say_census_value(census, census->value_of[form]));
}
