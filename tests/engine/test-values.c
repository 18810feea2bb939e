/* Values against the plain twin, the laws of the group, and the closed forms at their limits. */

#include "engine/values/analysis.h"
#include "engine/values/number.h"
#include "tests/support/plain.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

static guint plain_of_value(UpWorker *worker, Plain *plain, UpValue g) {
  g_autoptr(UpForm) form = up_value_to_form(worker, g);

  g_assert_cmpuint(up_form_value(worker, form), ==, g);
  return plain_of_form(plain, form);
}

static UpValue sample_value(UpWorker *worker, GRand *random, guint depth) {
  g_autoptr(UpForm) form = sample_form(random, depth);

  return up_form_value(worker, form);
}

static UpValue up_star(UpWorker *worker, gint64 ups, guint64 nimber) {
  return up_value_number_up_star(worker, UP_VALUE_ZERO, ups, nimber);
}

static UpValue braces(UpWorker *worker, UpValue left, UpValue right) {
  return up_value_from_options(worker, &left, 1, &right, 1);
}

static void canonical_forms_match(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(Plain) plain = plain_new();

  for (guint i = 0; i < 1000; i++) {
    g_autoptr(UpForm) form = sample_form(random, i % 5);
    g_autoptr(UpForm) negative = up_form_negative(form);
    const UpValue g = up_form_value(worker, form);
    const guint expected = plain_canonical(plain, plain_of_form(plain, form));

    g_assert_cmpuint(plain_of_value(worker, plain, g), ==, expected);
    g_assert_cmpuint(up_value_birthday(worker, g), ==,
                     up_value_integer(worker, plain_birthday(plain, expected)));
    g_assert_cmpuint(plain_of_value(worker, plain, up_value_negative(worker, g)), ==,
                     plain_negative(plain, expected));
    g_assert_cmpuint(up_form_value(worker, negative), ==, up_value_negative(worker, g));
  }
}

static void sums_and_order_match(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(Plain) plain = plain_new();

  for (guint i = 0; i < 300; i++) {
    const UpValue g = sample_value(worker, random, i % 3);
    const UpValue h = sample_value(worker, random, i / 3 % 3);
    const guint a = plain_of_value(worker, plain, g);
    const guint b = plain_of_value(worker, plain, h);

    g_assert_cmpint(up_value_at_most(worker, g, h), ==, plain_at_most(plain, a, b));
    g_assert_cmpuint(plain_of_value(worker, plain, up_value_add(worker, g, h)), ==,
                     plain_add(plain, a, b));
  }
}

static void group_laws_hold(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);
  mpz_t minus_three;

  mpz_init_set_si(minus_three, -3);
  for (guint i = 0; i < 400; i++) {
    const UpValue g = sample_value(worker, random, 3);
    const UpValue h = sample_value(worker, random, 2);
    const UpValue k = sample_value(worker, random, 2);
    const UpValue g_h = up_value_add(worker, g, h);

    g_assert_cmpuint(up_value_add(worker, g_h, k), ==,
                     up_value_add(worker, g, up_value_add(worker, h, k)));
    g_assert_cmpuint(up_value_subtract(worker, g_h, h), ==, g);
    g_assert_cmpint(up_value_compare(worker, g, h), ==,
                    (UpRelation)up_value_outcome(worker, up_value_subtract(worker, g, h)));
    g_assert_cmpuint(up_value_mean(worker, g_h), ==,
                     up_value_add(worker, up_value_mean(worker, g), up_value_mean(worker, h)));
    g_assert_cmpuint(up_value_add(worker, up_value_multiple(worker, k, minus_three), k), ==,
                     up_value_negative(worker, up_value_add(worker, k, k)));
  }
  mpz_clear(minus_three);
}

static UpValue in_steps(UpWorker *worker, int steps) {
  return up_number_fraction(worker, steps, g_bit_storage(PLAIN_STEPS) - 1);
}

static void check_walls(UpWorker *worker, UpValue g, const PlainThermograph *expected) {
  g_autoptr(UpAnalysis) analysis = up_value_analyse(worker, g);
  mpq_t temperature;
  mpq_t wall;

  mpq_inits(temperature, wall, NULL);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_assert_cmpuint(up_form_value(worker, analysis->stop[side]), ==,
                     in_steps(worker, expected->wall[side][PLAIN_STEPS]));
    for (int index = 0; index < 5 * PLAIN_STEPS; index += 13) {
      const UpValue t = in_steps(worker, index - PLAIN_STEPS);
      const UpValue x = in_steps(worker, expected->wall[side][index]);

      up_value_get_number(worker, t, temperature);
      up_wall_at(&analysis->thermograph.wall[side], temperature, wall);
      g_assert_cmpuint(up_value_wall(worker, g, side, t), ==, x);
      g_assert_cmpuint(up_value_number(worker, wall), ==, x);
    }
  }
  mpq_clears(temperature, wall, NULL);
}

static void thermographs_match(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  g_autoptr(Plain) plain = plain_new();

  for (guint i = 0; i < 400; i++) {
    UpValue g = sample_value(worker, random, i % 4);
    if (i % 3 == 0)
      g = up_value_add(worker, g, sample_value(worker, random, 1));

    const PlainThermograph *expected = plain_thermograph(plain, plain_of_value(worker, plain, g));
    g_assert_cmpuint(up_value_temperature(worker, g), ==, in_steps(worker, expected->temperature));
    g_assert_cmpuint(up_value_mean(worker, g), ==,
                     in_steps(worker, expected->wall[UP_LEFT][PLAIN_TEMPERATURES - 1]));
    check_walls(worker, g, expected);
  }
}

/* Gains cannot tell stops apart that are huge or very fine, so these take the exact routes. */
static void awkward_numbers_translate(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);
  const UpValue shifts[] = {
      up_number_fraction(worker, 1, 20),
      up_number_fraction(worker, -3, 200),
      up_value_integer(worker, 8191),
      up_value_integer(worker, -8192),
      up_value_integer(worker, G_MAXINT32),
      up_value_integer(worker, G_MININT64),
      up_number_fraction(worker, G_MAXINT64, 31),
  };

  for (guint i = 0; i < 700; i++) {
    const UpValue x = shifts[i % G_N_ELEMENTS(shifts)];
    const UpValue g = sample_value(worker, random, 2);
    const UpValue h = sample_value(worker, random, 2);
    const UpValue g_x = up_value_add(worker, g, x);
    const UpValue h_x = up_value_add(worker, h, x);
    const UpValue fight = braces(worker, g, h);

    g_assert_cmpint(up_value_compare(worker, g_x, h_x), ==, up_value_compare(worker, g, h));
    g_assert_cmpuint(up_value_subtract(worker, g_x, h_x), ==, up_value_subtract(worker, g, h));
    g_assert_cmpuint(up_value_temperature(worker, up_value_add(worker, g_x, up_star(worker, 0, 7))),
                     ==,
                     up_value_temperature(worker, up_value_add(worker, g, up_star(worker, 0, 7))));
    g_assert_cmpuint(up_value_stop(worker, g_x, UP_RIGHT), ==,
                     up_value_add(worker, up_value_stop(worker, g, UP_RIGHT), x));
    g_assert_cmpint(up_value_is_number(worker, braces(worker, g_x, h_x)), ==,
                    up_value_is_number(worker, fight));
    if (!up_value_is_number(worker, fight))
      g_assert_cmpuint(braces(worker, g_x, h_x), ==, up_value_add(worker, fight, x));
  }
}

/* Walks down the tree of numbers to the first that lies between the two games. */
static UpValue simplest_by_walking(UpWorker *worker, UpValue left, UpValue right) {
  UpValue x = UP_VALUE_ZERO;
  UpValue step = up_value_integer(worker, 1);
  int first_sign = 0;
  bool has_turned = false;

  for (;;) {
    const int sign = up_value_at_most(worker, x, left) - up_value_at_most(worker, right, x);
    if (sign == 0)
      return x;

    first_sign = first_sign == 0 ? sign : first_sign;
    has_turned |= sign != first_sign;
    step = has_turned ? up_number_half(worker, step) : step;
    x = sign > 0 ? up_number_add(worker, x, step) : up_number_subtract(worker, x, step);
  }
}

static void simplest_numbers_match(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);

  for (guint i = 0; i < 2000; i++) {
    const guint exponent = (guint)g_rand_int_range(random, 0, 40);
    const gint64 whole = i % 200 == 0 ? 8190 : g_rand_int_range(random, -3, 3);
    const UpValue low =
        up_number_add(worker, up_value_integer(worker, whole),
                      up_number_fraction(worker, g_rand_int_range(random, -9, 9), exponent));
    const UpValue high = up_number_add(
        worker, low, up_number_fraction(worker, g_rand_int_range(random, 1, 9), exponent));
    const UpValue left = up_value_number_up_star(worker, low, 0, g_rand_boolean(random));
    const UpValue right = up_value_number_up_star(worker, high, g_rand_int_range(random, -1, 2), 0);

    g_assert_cmpuint(braces(worker, left, right), ==, simplest_by_walking(worker, left, right));
  }

  const UpValue huge = up_value_integer(worker, 1000000000000);
  g_assert_cmpuint(up_value_from_options(worker, &huge, 1, NULL, 0), ==,
                   up_value_integer(worker, 1000000000001));
  g_assert_cmpuint(up_value_from_options(worker, NULL, 0, &huge, 1), ==, UP_VALUE_ZERO);
}

/* The sum of a nimber and a game, where the shortcut for large nimbers may apply, against the same
 * sum by the definition. */
static void large_nimbers_add(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(GArray) options = g_array_new(FALSE, FALSE, sizeof(UpValue));

  for (guint i = 0; i < 100; i++) {
    const UpValue g = sample_value(worker, random, 2);
    const guint nimber = 16 + i % 3;
    guint n_left = 0;

    g_array_set_size(options, 0);
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      const guint n_own = up_value_n_options(worker, g, side);

      n_left = options->len;
      for (guint j = 0; j < n_own + nimber; j++) {
        const UpValue option = j < n_own ? up_value_add(worker, up_value_option(worker, g, side, j),
                                                        up_star(worker, 0, nimber))
                                         : up_value_add(worker, g, up_star(worker, 0, j - n_own));
        g_array_append_val(options, option);
      }
    }
    const UpValue *left = &g_array_index(options, UpValue, 0);
    g_assert_cmpuint(
        up_value_add(worker, g, up_star(worker, 0, nimber)), ==,
        up_value_from_options(worker, left, n_left, left + n_left, options->len - n_left));
  }
}

static void closed_forms_stay_closed(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const UpValue star = up_star(worker, 0, G_MAXINT32);
  const UpValue one = up_value_integer(worker, 1);
  const UpValue minus_one = up_value_integer(worker, -1);

  g_assert_cmpuint(braces(worker, star, star), ==, UP_VALUE_ZERO);
  g_assert_cmpuint(braces(worker, UP_VALUE_ZERO, star), ==, up_star(worker, 1, G_MAXINT32 - 1));
  g_assert_cmpuint(up_value_birthday(worker, star), ==, up_value_integer(worker, G_MAXINT32));
  g_assert_cmpint(
      up_value_compare(worker, up_star(worker, G_MAXINT32, 0), up_star(worker, -G_MAXINT32, 1)), ==,
      UP_GREATER);
  g_assert_cmpuint(
      up_value_wall(worker, up_star(worker, G_MAXINT32, G_MAXINT32), UP_LEFT, minus_one), ==, one);
  g_assert_cmpuint(
      up_value_add(worker, braces(worker, one, minus_one), star), ==,
      braces(worker, up_value_add(worker, one, star), up_value_add(worker, minus_one, star)));
}

static void check_name(UpWorker *worker, UpValue g, UpFormKind kind, gint32 ups, guint32 nimber) {
  g_autoptr(UpForm) form = up_value_to_form(worker, g);

  g_assert_cmpint(form->kind, ==, kind);
  g_assert_cmpint(form->ups, ==, ups);
  g_assert_cmpuint(form->nimber, ==, nimber);
}

static void values_get_their_names(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const UpValue half = up_number_fraction(worker, 1, 1);
  const UpValue tiny = up_value_add(worker, up_value_tiny(worker, half), half);

  check_name(worker, tiny, UP_FORM_TINY, 0, 0);
  check_name(worker, up_value_negative(worker, tiny), UP_FORM_MINY, 0, 0);
  check_name(worker, braces(worker, half, up_value_negative(worker, half)), UP_FORM_SWITCH, 0, 0);
  for (gint32 n = 2; n < 6; n++)
    for (guint32 nimber = 0; nimber < 5; nimber++) {
      const UpValue rest = up_value_number_up_star(worker, half, 0, nimber);
      const UpValue power = up_value_add(worker, up_value_up_power(worker, (guint)n), rest);
      const UpValue sum = up_value_add(worker, up_value_up_power_sum(worker, (guint)n), rest);

      check_name(worker, power, UP_FORM_UP_POWER, n, nimber);
      check_name(worker, up_value_negative(worker, power), UP_FORM_UP_POWER, -n, nimber);
      check_name(worker, sum, UP_FORM_UP_POWER_SUM, n, nimber);
      check_name(worker, up_value_negative(worker, sum), UP_FORM_UP_POWER_SUM, -n, nimber);
    }
}

/* {n | {n-1 | … {1 | 0}}} */
static UpValue staircase(UpWorker *worker, guint depth, UpValue bottom) {
  UpValue g = bottom;

  for (guint n = 1; n <= depth; n++)
    g = braces(worker, up_value_integer(worker, n), g);
  return g;
}

static void deep_values_work(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const UpValue g = staircase(worker, TEST_NESTING, UP_VALUE_ZERO);
  const UpValue h = staircase(worker, TEST_NESTING, up_value_integer(worker, -1));
  const UpValue star = up_star(worker, 0, 1);
  g_autoptr(UpAnalysis) analysis = up_value_analyse(worker, g);
  g_autoptr(UpForm) negative = up_form_negative(analysis->value);

  g_assert_cmpuint(analysis->value->depth, ==, TEST_NESTING);
  g_assert_cmpint(up_value_compare(worker, g, h), ==, UP_GREATER);
  g_assert_cmpuint(up_value_add(worker, up_value_add(worker, g, star), star), ==, g);
  g_assert_cmpuint(up_value_add(worker, g, up_form_value(worker, negative)), ==, UP_VALUE_ZERO);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/values/twin/canonical-forms", canonical_forms_match);
  test_add_job("/values/twin/sums-and-order", sums_and_order_match);
  test_add_job("/values/twin/thermographs", thermographs_match);
  test_add_job("/values/twin/simplest-numbers", simplest_numbers_match);
  test_add_job("/values/twin/large-nimbers", large_nimbers_add);
  test_add_job("/values/laws/group", group_laws_hold);
  test_add_job("/values/laws/translation", awkward_numbers_translate);
  test_add_job("/values/closed-forms", closed_forms_stay_closed);
  test_add_job("/values/names", values_get_their_names);
  test_add_job("/values/deep", deep_values_work);
  return g_test_run();
}
