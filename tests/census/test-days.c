#include "engine/explain/census/tallies.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

static void test_counts(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    guint antichains;
    guint forms;
    guint classes[UP_CLASS_OUTCOME];
  } known[] = {
      {1, 1, {1, 1, 1, 1, 1, 1, 0}},
      {2, 4, {4, 3, 3, 2, 2, 2, 0}},
      {6, 256, {22, 18, 7, 3, 7, 7, 7}},
      {98, 9604, {1474, 1452, 15, 4, 292, 67, 1474 - 352}},
  };

  for (guint day = 0; day <= UP_LAST_DAY; day++) {
    g_autoptr(UpCensus) census = up_census_new(worker, day);
    guint n_antichains = 0;

    for (guint i = 0; i < census->n_sets; i++)
      n_antichains += census->sets[i].is_antichain;
    g_assert_cmpuint(n_antichains, ==, known[day].antichains);
    g_assert_cmpuint(census->n_antichains, ==, known[day].antichains);
    g_assert_cmpuint(census->n_forms, ==, known[day].forms);
    for (UpValueClass which = 0; which < UP_CLASS_OUTCOME; which++)
      g_assert_cmpuint(up_census_count(census, which), ==, known[day].classes[which]);
    g_assert_cmpuint(up_census_count(census, UP_CLASS_OUTCOME + UP_OUTCOME_P), ==, 1);
    g_assert_cmpuint(up_census_count(census, UP_CLASS_OUTCOME + UP_OUTCOME_L), ==,
                     up_census_count(census, UP_CLASS_OUTCOME + UP_OUTCOME_R));
  }
}

static void check_form(Plain *plain, const UpCensus *census, guint form) {
  const UpCensusValue *value = &census->values[census->value_of[form]];
  g_autoptr(UpForm) literal = up_census_literal(census, form);
  const guint written = plain_of_form(plain, literal);
  const guint canonical = plain_canonical(plain, written);
  const guint zero = plain_of_form(plain, census->values[0].form);

  g_assert_cmpuint(canonical, ==, plain_of_form(plain, value->form));
  g_assert_cmpint(written == canonical, ==, value->canonical == form);
  g_assert_cmpuint(plain_birthday(plain, written), ==, up_census_depth(census, form));
  g_assert_cmpuint(plain_birthday(plain, canonical), ==, value->birthday);
  g_assert_cmpuint(plain_negative(plain, canonical), ==,
                   plain_of_form(plain, census->values[value->negative].form));
  g_assert_cmpint(value->outcome, ==,
                  up_outcome_of(!plain_at_most(plain, canonical, zero),
                                !plain_at_most(plain, zero, canonical)));
}

/* Every form up to day 2, and a sample of day 3. */
static void test_forms_against_plain(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(Plain) plain = plain_new();

  for (guint day = 0; day <= UP_LAST_DAY; day++) {
    g_autoptr(UpCensus) census = up_census_new(worker, day);

    for (guint form = 0; form < census->n_forms; form += day < UP_LAST_DAY ? 1 : 11)
      check_form(plain, census, form);
  }
}

static void test_commonest_value(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpCensus) census = up_census_new(worker, 2);
  const UpCensusValue *commonest = census->values;
  const UpValue one = up_value_integer(worker, 1);
  const UpValue minus_one = up_value_integer(worker, -1);

  for (guint i = 0; i < census->n_values; i++)
    if (census->values[i].n_forms > commonest->n_forms)
      commonest = &census->values[i];
  g_assert_cmpuint(commonest->n_forms, ==, 64);
  g_assert_cmpuint(up_form_value(worker, commonest->form), ==,
                   up_value_from_options(worker, &one, 1, &minus_one, 1));
}

static void test_depths(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const guint known[3][3] = {{1, 0, 0}, {0, 3, 0}, {15, 9, 228}};
  g_autoptr(UpCensus) second = up_census_new(worker, 2);
  g_autoptr(UpCensus) third = up_census_new(worker, 3);
  guint n_forms = 0;

  for (guint cell = 0; cell < 9; cell++) {
    g_autoptr(GArray) forms = up_census_forms_at(second, cell / 3, cell % 3);

    g_assert_cmpuint(forms->len, ==, known[cell / 3][cell % 3]);
  }
  for (guint depth = 0; depth <= 3; depth++)
    for (guint birthday = 0; birthday <= depth; birthday++) {
      g_autoptr(GArray) forms = up_census_forms_at(third, depth, birthday);

      n_forms += forms->len;
    }
  g_assert_cmpuint(n_forms, ==, 9604);

  g_autoptr(GArray) examples = up_census_forms_at(second, 2, 2);
  guint32 met = 0;
  for (guint i = 0; i < 18; i++)
    met |= 1U << second->value_of[g_array_index(examples, guint, i)];
  g_assert_cmpint(__builtin_popcount(met), ==, 18);
}

static void check_stops(UpWorker *worker, guint day, guint n_bars, guint n_points, guint n_odd) {
  g_autoptr(UpCensus) census = up_census_new(worker, day);
  g_autoptr(GArray) bars = up_census_stop_bars(census);
  guint counts[2] = {0};

  for (guint i = 0; i < bars->len; i++) {
    const UpStopBar *bar = &g_array_index(bars, UpStopBar, i);
    const int order = mpq_cmp(census->values[bar->stop[UP_LEFT]].form->number,
                              census->values[bar->stop[UP_RIGHT]].form->number);

    g_assert_cmpint(order, >=, 0);
    counts[order == 0] += bar->values->len;
    for (guint j = 0; j < bar->values->len; j++) {
      const UpValue g =
          up_form_value(worker, census->values[g_array_index(bar->values, guint, j)].form);

      for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
        g_assert_cmpuint(up_value_stop(worker, g, side), ==,
                         up_form_value(worker, census->values[bar->stop[side]].form));
    }
  }
  g_assert_cmpuint(counts[0], ==, n_bars);
  g_assert_cmpuint(counts[1], ==, n_points);
  g_assert_cmpuint(n_points - up_census_count(census, UP_CLASS_NUMBER), ==, n_odd);
}

static void test_stops(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  check_stops(worker, 2, 7, 15, 8);
  check_stops(worker, 3, 1122, 352, 337);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/census/counts", test_counts);
  test_add_job("/census/forms-against-plain", test_forms_against_plain);
  test_add_job("/census/commonest-value", test_commonest_value);
  test_add_job("/census/depths", test_depths);
  test_add_job("/census/stops", test_stops);
  return g_test_run();
}
