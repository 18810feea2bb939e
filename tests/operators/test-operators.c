/* The operators against their definitions, which take no short cut; and their laws. */

#include "engine/values/classes.h"
#include "engine/values/days.h"
#include "engine/values/number.h"
#include "engine/values/operators.h"
#include "engine/values/uptimal.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

typedef enum {
  COOL,
  HEAT,
  OVERHEAT,
  NORTON,
  ON_TOP_OF,
} Kind;

/* One operator with its parameters, applied by plain recursion. */
typedef struct {
  UpWorker *worker;
  Kind kind;
  UpValue s;
  UpValue t;
  GHashTable *known;
} Definition;

static UpValue sample(UpWorker *worker, GRand *random, guint depth) {
  g_autoptr(UpForm) form = sample_form(random, depth);

  return up_form_value(worker, form);
}

static UpValue small(UpWorker *worker, gint64 ups, guint64 nimber) {
  return up_value_number_up_star(worker, UP_VALUE_ZERO, ups, nimber);
}

static UpValue quarters(UpWorker *worker, GRand *random, int least, int most) {
  return up_number_fraction(worker, g_rand_int_range(random, least, most + 1), 2);
}

static UpValue for_side(UpWorker *worker, UpSide side, UpValue g) {
  return side == UP_LEFT ? g : up_value_negative(worker, g);
}

static UpValue define(const Definition *d, UpValue g);

static bool define_base(const Definition *d, UpValue g, UpValue *image) {
  UpWorker *worker = d->worker;

  *image = d->kind == COOL ? up_value_mean(worker, g) : g;
  if (d->kind == COOL)
    return up_number_compare(worker, up_value_temperature(worker, g), d->t) < 0;
  if (d->kind == HEAT)
    return up_value_is_number(worker, g);
  if (d->kind == ON_TOP_OF || !up_value_is_integer(worker, g))
    return false;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (up_value_n_options(worker, g, side) > 0)
      *image = up_value_add(worker, define(d, up_value_option(worker, g, side, 0)),
                            for_side(worker, side, d->s));
  return true;
}

/* What a move gains. For the Norton product, dominated incentives are left in. */
static GArray *define_gains(const Definition *d) {
  UpWorker *worker = d->worker;
  GArray *gains = g_array_new(FALSE, FALSE, sizeof(UpValue));
  UpValue gain = d->kind == COOL ? up_value_negative(worker, d->t) : d->t;

  if (d->kind != NORTON)
    return g_array_append_val(gains, gain);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < up_value_n_options(worker, d->s, side); i++) {
      const UpValue change =
          up_value_subtract(worker, up_value_option(worker, d->s, side, i), d->s);

      gain = up_value_add(worker, d->s, for_side(worker, side, change));
      g_array_append_val(gains, gain);
    }
  return gains;
}

static GArray *define_options(const Definition *d, UpValue g, UpSide side) {
  UpWorker *worker = d->worker;
  g_autoptr(GArray) gains = define_gains(d);
  GArray *options = g_array_new(FALSE, FALSE, sizeof(UpValue));

  for (guint i = 0; i < up_value_n_options(worker, g, side); i++)
    for (guint j = 0; j < gains->len; j++) {
      const UpValue option = up_value_add(worker, define(d, up_value_option(worker, g, side, i)),
                                          for_side(worker, side, g_array_index(gains, UpValue, j)));
      g_array_append_val(options, option);
    }
  for (guint i = 0; d->kind == ON_TOP_OF && i < up_value_n_options(worker, d->s, side); i++) {
    const UpValue option = up_value_option(worker, d->s, side, i);
    g_array_append_val(options, option);
  }
  return options;
}

static UpValue define(const Definition *d, UpValue g) {
  gpointer known = NULL;
  UpValue image = UP_VALUE_ZERO;

  if (g_hash_table_lookup_extended(d->known, GUINT_TO_POINTER(g), NULL, &known))
    return GPOINTER_TO_UINT(known);
  if (!define_base(d, g, &image)) {
    g_autoptr(GArray) left = define_options(d, g, UP_LEFT);
    g_autoptr(GArray) right = define_options(d, g, UP_RIGHT);

    image = up_value_from_options(d->worker, (gpointer)left->data, left->len, (gpointer)right->data,
                                  right->len);
  }
  g_hash_table_insert(d->known, GUINT_TO_POINTER(g), GUINT_TO_POINTER(image));
  return image;
}

static UpValue defined(UpWorker *worker, Kind kind, UpValue g, UpValue s, UpValue t) {
  g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);

  return define(&(Definition){worker, kind, s, t, known}, g);
}

static void check_definitions(UpWorker *worker, UpValue g, UpValue s, UpValue t, UpValue tax) {
  g_assert_cmpuint(up_value_cool(worker, g, tax), ==, defined(worker, COOL, g, 0, tax));
  g_assert_cmpuint(up_value_heat(worker, g, t), ==, defined(worker, HEAT, g, 0, t));
  g_assert_cmpuint(up_value_overheat(worker, g, s, t), ==, defined(worker, OVERHEAT, g, s, t));
  g_assert_cmpuint(up_value_norton_product(worker, g, s), ==, defined(worker, NORTON, g, s, 0));
  g_assert_cmpuint(up_value_ordinal_sum(worker, s, g), ==, defined(worker, ON_TOP_OF, g, s, 0));
}

static void definitions_hold(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);

  for (guint i = 0; i < 200; i++) {
    const UpValue g = sample(worker, random, i % 3);
    const UpValue s = sample(worker, random, i % 12 == 0);
    const UpValue t = sample(worker, random, 0);

    check_definitions(worker, g, s, t, quarters(worker, random, -3, 8));
  }
}

/* These are large enough for the search for a repeat. */
static void closed_forms_follow_definitions(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);

  for (guint i = 0; i < 80; i++) {
    const gint64 ups = i % 4 == 0 ? 0 : g_rand_int_range(random, -11, 12);
    const UpValue g = up_value_number_up_star(worker, quarters(worker, random, -4, 4), ups,
                                              g_rand_int_range(random, 0, ups == 0 ? 9 : 3));
    const UpValue s = quarters(worker, random, -2, 8);
    const UpValue t = i % 3 == 0 ? quarters(worker, random, -2, 2)
                                 : small(worker, g_rand_int_range(random, -2, 2), i % 2);

    check_definitions(worker, g, s, t, quarters(worker, random, -1, 2));
  }
}

static void ordinal_sums_of_numbers_match(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (int x = -9; x <= 9; x++)
    for (int y = -13; y <= 13; y++) {
      const UpValue g = up_number_fraction(worker, x, 2);
      const UpValue h = up_number_fraction(worker, y, 2);

      g_assert_cmpuint(up_value_ordinal_sum(worker, g, h), ==, defined(worker, ON_TOP_OF, h, g, 0));
    }
}

static void cooling_laws_hold(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint i = 0; i < 200; i++) {
    const UpValue g = sample(worker, random, 3);
    const UpValue h = sample(worker, random, 2);
    const UpValue t = quarters(worker, random, 0, 6);
    const UpValue u = quarters(worker, random, 0, 6);
    const UpValue cooled = up_value_cool(worker, g, t);

    g_assert_cmpuint(up_value_cool(worker, up_value_add(worker, g, h), t), ==,
                     up_value_add(worker, cooled, up_value_cool(worker, h, t)));
    g_assert_cmpuint(up_value_cool(worker, cooled, u), ==,
                     up_value_cool(worker, g, up_value_add(worker, t, u)));
    g_assert_cmpuint(up_value_stop(worker, cooled, UP_LEFT), ==,
                     up_value_wall(worker, g, UP_LEFT, t));
    g_assert_cmpuint(up_value_cool(worker, up_value_heat(worker, g, t), t), ==, g);
    g_assert_true(up_value_is_infinitesimal(
        worker, up_value_subtract(worker, up_value_freeze(worker, g), up_value_mean(worker, g))));
  }
}

static void norton_products_are_linear(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  const UpValue up = small(worker, 1, 0);

  for (guint i = 0; i < 60; i++) {
    const UpValue g = sample(worker, random, 1);
    const UpValue h = sample(worker, random, 0);
    const UpValue copies = up_value_norton_product(worker, g, up);
    UpValue weight = UP_VALUE_ZERO;

    g_assert_cmpuint(up_value_norton_product(worker, up_value_add(worker, g, h), up), ==,
                     up_value_add(worker, copies, up_value_norton_product(worker, h, up)));
    g_assert_true(up_value_atomic_weight(worker, copies, &weight));
    g_assert_cmpuint(weight, ==, g);
  }
}

/* Weights add, and one of 2 or more wins. */
static void atomic_weight_laws_hold(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  UpValue earlier = UP_VALUE_ZERO;
  UpValue earlier_weight = UP_VALUE_ZERO;
  guint n_atomic = 0;

  for (guint i = 0; i < 400; i++) {
    const UpValue g = sample(worker, random, 2);
    UpValue weight = UP_VALUE_ZERO;
    UpValue total = UP_VALUE_ZERO;

    if (!up_value_atomic_weight(worker, g, &weight)) {
      g_assert_false(up_value_is_all_small(worker, g));
      continue;
    }
    g_assert_true(up_value_atomic_weight(worker, up_value_add(worker, g, earlier), &total));
    g_assert_cmpuint(total, ==, up_value_add(worker, weight, earlier_weight));
    if (up_value_at_most(worker, up_value_integer(worker, 2), weight))
      g_assert_cmpint(up_value_outcome(worker, g), ==, UP_OUTCOME_L);
    earlier = g;
    earlier_weight = weight;
    n_atomic++;
  }
  g_assert_cmpuint(n_atomic, >, 100);
}

static void reduced_forms_ignore_infinitesimals(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);

  for (guint i = 0; i < 200; i++) {
    const UpValue g = sample(worker, random, 3);
    const UpValue reduced = up_value_reduced(worker, g);
    const UpValue nudge = i % 2 == 0 ? small(worker, i % 3, i % 5)
                                     : up_value_tiny(worker, up_value_integer(worker, 1));

    g_assert_true(up_value_is_infinitesimal(worker, up_value_subtract(worker, g, reduced)));
    g_assert_cmpuint(up_value_reduced(worker, up_value_add(worker, g, nudge)), ==, reduced);
    g_assert_true(
        up_value_at_most(worker, up_value_birthday(worker, reduced), up_value_birthday(worker, g)));
  }
}

static bool is_all_small(UpWorker *worker, UpValue g) {
  bool holds = (up_value_n_options(worker, g, UP_LEFT) == 0) ==
               (up_value_n_options(worker, g, UP_RIGHT) == 0);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; holds && i < up_value_n_options(worker, g, side); i++)
      holds = is_all_small(worker, up_value_option(worker, g, side, i));
  return holds;
}

static bool has_temper(UpWorker *worker, UpValue g, bool even) {
  if (up_value_is_number(worker, g))
    return even;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint i = 0; i < up_value_n_options(worker, g, side); i++)
      if (!has_temper(worker, up_value_option(worker, g, side, i), !even))
        return false;
  return true;
}

static void days_and_their_classes(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const guint counts[] = {1, 4, 22, 1474};
  g_autoptr(GArray) values = up_day_values(worker, UP_LAST_DAY);
  g_autoptr(GArray) antichains = up_day_antichains(worker, 2);
  guint n_all_small = 0;
  guint day = 0;

  g_assert_cmpuint(values->len, ==, counts[UP_LAST_DAY]);
  g_assert_cmpuint(antichains->len, ==, 98);
  for (guint i = 0; i < values->len; i++) {
    const UpValue g = g_array_index(values, UpValue, i);

    day += i == counts[day];
    g_assert_cmpuint(up_value_birthday(worker, g), ==, up_value_integer(worker, day));
    g_assert_cmpint(up_value_is_all_small(worker, g), ==, is_all_small(worker, g));
    g_assert_cmpint(up_value_is_even_tempered(worker, g), ==, has_temper(worker, g, true));
    g_assert_cmpint(up_value_is_odd_tempered(worker, g), ==, has_temper(worker, g, false));
    n_all_small += up_value_is_all_small(worker, g);
  }
  g_assert_cmpuint(n_all_small, ==, 67);
}

static void uptimals_read_back(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);

  for (guint i = 0; i < 150; i++) {
    g_auto(UpUptimal) given = {quarters(worker, random, -2, 2), i % 4,
                               g_array_new(FALSE, FALSE, sizeof(gint64))};
    g_auto(UpUptimal) found = {0};
    UpValue g = up_value_number_up_star(worker, given.number, 0, given.nimber);

    for (guint n = 1, length = i % 5; n <= length; n++) {
      gint64 digit = g_rand_int_range(random, -2, 3);

      digit += digit == 0 && n == length;
      g_array_append_val(given.digits, digit);
      for (gint64 k = 0; k < ABS(digit); k++)
        g = up_value_add(
            worker, g,
            for_side(worker, digit > 0 ? UP_LEFT : UP_RIGHT, up_value_up_power(worker, n)));
    }
    g_assert_cmpuint(up_value_uptimal(worker, &given), ==, g);
    g_assert_true(up_value_get_uptimal(worker, g, &found));
    g_assert_cmpuint(found.number, ==, given.number);
    g_assert_cmpuint(found.nimber, ==, given.nimber);
    g_assert_cmpmem(found.digits->data, found.digits->len * sizeof(gint64), given.digits->data,
                    given.digits->len * sizeof(gint64));
  }
}

static void only_uptimals_have_expansions(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GArray) values = up_day_values(worker, UP_LAST_DAY);

  for (guint i = 0; i < values->len; i++) {
    g_auto(UpUptimal) found = {0};

    if (up_value_get_uptimal(worker, g_array_index(values, UpValue, i), &found))
      g_assert_cmpuint(up_value_uptimal(worker, &found), ==, g_array_index(values, UpValue, i));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/operators/definitions/forms", definitions_hold);
  test_add_job("/operators/definitions/closed-forms", closed_forms_follow_definitions);
  test_add_job("/operators/definitions/numbers", ordinal_sums_of_numbers_match);
  test_add_job("/operators/laws/cooling", cooling_laws_hold);
  test_add_job("/operators/laws/norton-product", norton_products_are_linear);
  test_add_job("/operators/laws/atomic-weight", atomic_weight_laws_hold);
  test_add_job("/operators/laws/reduced-form", reduced_forms_ignore_infinitesimals);
  test_add_job("/operators/days", days_and_their_classes);
  test_add_job("/operators/uptimals/read-back", uptimals_read_back);
  test_add_job("/operators/uptimals/no-others", only_uptimals_have_expansions);
  return g_test_run();
}
