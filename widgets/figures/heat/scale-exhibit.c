#include "widgets/figures/heat/scale-exhibit.h"

#include "engine/language/print.h"
#include "engine/rules/literal.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_GIVEN = 24, /* each may need a letter */
  LONGEST_NAME = 14,
};

typedef struct {
  const UpScaleMark *marks[2];
  UpRelation relation;
} Pair;

static guint find_zero(const GArray *landmarks) {
  guint zero = 0;

  while (!up_scale_mark(landmarks, zero)->infinitesimal ||
         !up_form_is_number(up_scale_mark(landmarks, zero)->value))
    zero++;
  return zero;
}

static Pair pair_of_landmarks(const UpScale *scale, guint a, guint b) {
  return (Pair){{up_scale_mark(scale->landmarks, a), up_scale_mark(scale->landmarks, b)},
                a < b ? UP_LESS : UP_GREATER};
}

static Pair pair_of(const UpExhibit *exhibit, const UpPart *part) {
  const UpScale *scale = ((const UpScaleExhibit *)exhibit)->scale;
  const guint zero = find_zero(scale->landmarks);

  if (part->term == UP_SCALE_PART_LANDMARK && part->index != zero)
    return pair_of_landmarks(scale, part->index, zero);
  if (part->term == UP_SCALE_PART_LANDMARK || part->term == UP_SCALE_PART_SIGN)
    return pair_of_landmarks(scale, part->index, part->index + 1);

  const UpScaleMark *bar = up_scale_mark(scale->bars, part->index);
  if (part->term == UP_SCALE_PART_PAIR)
    return (Pair){{bar, up_scale_mark(scale->bars, part->counter)},
                  up_scale_bar_relation(scale, part->index, part->counter)};
  return (Pair){{bar, up_scale_mark(scale->landmarks, part->counter)},
                part->counter < bar->first  ? UP_GREATER
                : part->counter > bar->last ? UP_LESS
                                            : UP_CONFUSED};
}

bool up_scale_is_lettered(const UpScaleMark *mark) {
  g_autoptr(UpMaths) name = up_form_to_maths(mark->value, LONGEST_NAME);

  return name->cut && mark->given >= 0 && !up_form_is_number(mark->value);
}

UpMaths *up_scale_say_name(const UpScaleMark *mark) {
  return up_scale_is_lettered(mark) ? up_heat_say_letter(mark->given) : up_say_form(mark->value);
}

UpMaths *up_scale_say_relation(const UpExhibit *exhibit, const UpPart *part) {
  const Pair pair = pair_of(exhibit, part);

  return up_sentence("$1$2$3", up_scale_say_name(pair.marks[0]), up_say_relation(pair.relation),
                     up_scale_say_name(pair.marks[1]), NULL);
}

static UpMaths *say_scale(const UpScale *scale, guint n_given) {
  UpMaths *words = up_sentence(
      scale->bars->len == 0
          ? _("Each value on the line is less than the next. The spacing is not to scale.")
          : _("Each value on the line is less than the next; the spacing is not to scale. A bar is "
              "confused with the values that it spans, greater than those to its left, and less "
              "than those to its right."),
      NULL);

  if (n_given <= MOST_GIVEN)
    return words;
  return up_sentence(_("These are the first $1 of the $2 games. $3"), up_say_count(MOST_GIVEN),
                     up_say_count(n_given), words, NULL);
}

static bool compute(UpExhibit *exhibit, const UpExhibitCall *call, G_GNUC_UNUSED GError **error) {
  UpScaleExhibit *self = (UpScaleExhibit *)exhibit;
  const guint n_given = MIN(call->figure->n_items, MOST_GIVEN);
  UpValue given[MOST_GIVEN] = {0};

  for (guint i = 0; i < n_given; i++)
    given[i] = up_solve_value(call->worker, call->figure->items[i]->sum);
  self->scale = up_scale_new(call->worker, given, n_given);
  exhibit->sentence = say_scale(self->scale, call->figure->n_items);
  return true;
}

static UpSum *game_of(const UpExhibit *exhibit, const UpScaleMark *mark) {
  return mark->given >= 0 ? up_sum_ref(exhibit->figure->items[mark->given]->sum)
                          : up_sum_of_form(mark->value);
}

static void offer(const UpExhibit *exhibit, const UpPart *part, GPtrArray *offers) {
  const Pair pair = pair_of(exhibit, part);
  g_autoptr(UpSum) first = game_of(exhibit, pair.marks[0]);
  g_autoptr(UpSum) second = game_of(exhibit, pair.marks[1]);

  g_ptr_array_add(
      offers, up_offer_figure(up_sentence(_("Why $1"), up_scale_say_relation(exhibit, part), NULL),
                              "Comparison", first, second));
}

static void clear(UpExhibit *exhibit) {
  up_scale_free(((UpScaleExhibit *)exhibit)->scale);
}

const UpExhibitKind up_scale_exhibit = {
    .name = "Scale",
    .title = N_("Scale of Infinitesimals"),
    .hint = N_("Click a value to compare it with 0, a sign to compare its neighbours, or a bar to "
               "compare it with the value above."),
    .size = sizeof(UpScaleExhibit),
    .compute = compute,
    .draw = up_scale_draw,
    .offer = offer,
    .clear = clear,
};
