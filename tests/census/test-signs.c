#include "engine/explain/census/signs.h"
#include "engine/values/value.h"
#include "tests/support/support.h"

static void check_signs(const char *text, gsize limit, const char *expected) {
  mpq_t number;

  mpq_init(number);
  mpq_set_str(number, text, 10);

  g_autofree char *signs = up_sign_expansion(number, limit);
  g_assert_cmpstr(signs, ==, expected);
  mpq_clear(number);
}

static void test_examples(void) {
  check_signs("0", 9, "");
  check_signs("3", 9, "+++");
  check_signs("3/4", 9, "+-+");
  check_signs("-5/4", 9, "--++");
  check_signs("1/3", 9, "+--+-+-+-");
  check_signs("-7/3", 6, "---++-");
  check_signs("1/2", 1, "+");
  check_signs("1/2", 0, "");
  check_signs("100000000000000000000000000", 4, "++++");
}

static UpValue number_at(UpWorker *worker, const char *signs, gsize length) {
  mpq_t number;

  mpq_init(number);
  up_signs_number(number, signs, length);

  g_autofree char *again = up_sign_expansion(number, G_MAXSIZE);
  g_assert_cmpmem(again, strlen(again), signs, length);

  const UpValue value = up_value_number(worker, number);
  mpq_clear(number);
  return value;
}

/* The plain walk: each step takes the simplest number in what is left of the gap. */
static void test_against_the_walk(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint trial = 0; trial < 60; trial++) {
    char signs[80] = "";
    UpValue bound[2] = {UP_VALUE_ZERO, UP_VALUE_ZERO};
    gssize bound_day[2] = {-1, -1};

    for (gsize day = 0; day < sizeof signs; day++) {
      const UpValue here = up_value_from_options(worker, &bound[UP_LEFT], bound_day[UP_LEFT] >= 0,
                                                 &bound[UP_RIGHT], bound_day[UP_RIGHT] >= 0);
      const UpSide side = day < trial / 8 ? trial % 2 : g_rand_boolean(random) ? UP_LEFT : UP_RIGHT;

      g_assert_cmpuint(number_at(worker, signs, day), ==, here);
      g_assert_cmpuint(up_value_birthday(worker, here), ==, up_value_integer(worker, (gint64)day));
      g_assert_cmpint(up_signs_option(signs, day, UP_LEFT), ==, bound_day[UP_LEFT]);
      g_assert_cmpint(up_signs_option(signs, day, UP_RIGHT), ==, bound_day[UP_RIGHT]);
      signs[day] = side == UP_LEFT ? '+' : '-';
      bound[side] = here;
      bound_day[side] = (gssize)day;
    }
  }
}

static void test_each_sign_points_to_the_goal(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  mpq_t goal;
  mpq_t here;

  mpq_inits(goal, here, NULL);
  for (guint trial = 0; trial < 200; trial++) {
    mpq_set_si(goal, g_rand_int_range(random, -200, 200), g_rand_int_range(random, 1, 40));
    mpq_canonicalize(goal);

    g_autofree char *signs = up_sign_expansion(goal, 30);
    for (gsize day = 0; day < 30 && day <= strlen(signs); day++) {
      up_signs_number(here, signs, day);

      const int order = mpq_cmp(goal, here);
      g_assert_cmpint(signs[day], ==, order > 0 ? '+' : order < 0 ? '-' : '\0');
    }
  }
  mpq_clears(goal, here, NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/signs/examples", test_examples);
  test_add_job("/signs/against-the-walk", test_against_the_walk);
  g_test_add_func("/signs/each-sign-points-to-the-goal", test_each_sign_points_to_the_goal);
  return g_test_run();
}
