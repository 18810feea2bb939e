/* The fast methods for queens, heaps and Chomp, each against the definition. */
#include "engine/explain/grundy/colouring.h"
#include "engine/explain/grundy/mex.h"
#include "engine/explain/grundy/strategies.h"
#include "engine/games/wythoff/grundy-table.h"
#include "engine/games/wythoff/losing-squares.h"
#include "engine/rules/heaps.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

enum {
  SIDE = UP_LIMIT_COLOURED_SIDE,
  MOST_VALUE = 1024,
  N_HEAPS = 2500,
  LONGEST_ROW = 24,
};

static guint mex_of(const bool *seen) {
  guint mex = 0;

  while (seen[mex])
    mex++;
  return mex;
}

static guint grundy_of(UpWorker *worker, UpPosition *position) {
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);
  mpz_t value;

  mpz_init(value);
  up_solve_grundy(worker, sum, value);

  const guint grundy = mpz_get_ui(value);
  mpz_clear(value);
  return grundy;
}

static void queens(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const UpWythoffTable *table = up_wythoff_table(worker, (UpSquare){SIDE - 1, SIDE - 1});
  g_autofree UpColouring *colouring = up_colouring_new(SIDE);
  guint values[SIDE][SIDE] = {{0}};
  mpz_t big_x;
  mpz_t big_y;

  mpz_inits(big_x, big_y, NULL);
  for (guint i = 0; i < SIDE * SIDE; i++) {
    const guint x = i % SIDE;
    const guint y = i / SIDE;
    const UpColour *colour = up_colouring_at(colouring, (UpSquare){x, y});
    bool seen[MOST_VALUE] = {false};

    for (guint step = 1; step <= x; step++)
      seen[values[x - step][y]] = true;
    for (guint step = 1; step <= y; step++)
      seen[values[x][y - step]] = true;
    for (guint step = 1; step <= MIN(x, y); step++)
      seen[values[x - step][y - step]] = true;
    values[x][y] = mex_of(seen);
    mpz_set_ui(big_x, x);
    mpz_set_ui(big_y, y);
    g_assert_cmpuint(up_wythoff_table_get(worker, table, (UpSquare){x, y}), ==, values[x][y]);
    g_assert_cmpint(up_wythoff_is_losing(big_x, big_y, UP_WYTHOFF_NORMAL), ==, values[x][y] == 0);
    g_assert_cmpint(up_colour_is_losing(colour), ==, values[x][y] == 0);
    if (values[x][y] > 0)
      g_assert_cmpuint(up_colouring_at(colouring, colour->target)->step + 1, ==, colour->step);
  }
  mpz_clears(big_x, big_y, NULL);
}

/* A Fibonacci number of odd index and the next are a losing pair, however large. */
static void test_huge_queens(void) {
  mpz_t x;
  mpz_t y;

  mpz_inits(x, y, NULL);
  for (gulong index = 4780; index < 4790; index++) {
    mpz_fib2_ui(y, x, index);
    g_assert_cmpint(up_wythoff_is_losing(x, y, UP_WYTHOFF_NORMAL), ==, index % 2 == 1);
    mpz_add_ui(y, y, 1);
    g_assert_false(up_wythoff_is_losing(x, y, UP_WYTHOFF_NORMAL));
  }
  mpz_clears(x, y, NULL);
}

static void count_plainly(const char *code, guint *values) {
  for (guint heap = 0; heap < N_HEAPS; heap++) {
    bool seen[MOST_VALUE] = {false};

    for (guint amount = 0; amount <= heap && amount + 1 < strlen(code); amount++) {
      const int digit = code[amount + (amount > 0)] - '0';
      const guint rest = heap - amount;

      if (amount > 0 && digit & (rest == 0 ? 1 : 2))
        seen[values[rest]] = true;
      for (guint part = 1; digit & 4 && part <= rest / 2; part++)
        seen[values[part] ^ values[rest - part]] = true;
    }
    values[heap] = mex_of(seen);
  }
}

static void check_code(UpWorker *worker, const char *code) {
  g_autofree char *text = g_strconcat(code, "|1", NULL);
  g_autoptr(UpPosition) game = sample_named("Octal", text);
  const UpSequence sequence = up_sequence_below(worker, up_heaps_rule(game), N_HEAPS);
  guint values[N_HEAPS] = {0};

  count_plainly(code, values);
  for (guint heap = 0; heap < N_HEAPS; heap++)
    g_assert_cmpuint(up_sequence_at(&sequence, heap), ==, values[heap]);
  for (guint heap = 0; heap < 40; heap++) {
    g_autoptr(GArray) columns = up_mex_columns(worker, up_heaps_rule(game), &sequence, heap);

    for (guint value = 0; value <= values[heap]; value++)
      g_assert_cmpint(g_array_index(columns, UpMexColumn, value).count > 0, ==,
                      value < values[heap]);
  }
}

static void octal_games(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const codes[] = {"0.77", "0.137", "0.007", "0.16",
                                      "0.6",  "0.127", "4.7",   "0.376"};
  g_autoptr(GRand) random = g_rand_new_with_seed(7);

  for (guint i = 0; i < G_N_ELEMENTS(codes); i++)
    check_code(worker, codes[i]);
  for (guint i = 0; i < 12; i++) {
    g_autofree char *code = g_strdup_printf("0.%03o", g_rand_int_range(random, 1, 01000));

    check_code(worker, code);
  }
}

static void kayles_exceptions(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpPosition) game = sample_named("Kayles", "1");
  const UpSequence sequence = up_sequence_below(worker, up_heaps_rule(game), 200);
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint heap = 0; heap < 200; heap++)
    if (up_sequence_is_exception(&sequence, heap))
      g_string_append_printf(found, " %u", heap);
  g_assert_cmpstr(found->str, ==, " 0 3 6 9 11 15 18 21 22 28 34 39 57 70");
}

static void two_rows(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  guint values[LONGEST_ROW + 1][LONGEST_ROW + 1] = {{0}};

  for (guint first = 1; first <= LONGEST_ROW; first++)
    for (guint second = 0; second <= first; second++) {
      g_autofree char *text = g_strdup_printf(second > 0 ? "%u,%u" : "%u", first, second);
      g_autoptr(UpPosition) bar = sample_named("Chomp", text);
      bool seen[MOST_VALUE] = {false};

      for (guint length = 1; length < first; length++)
        seen[values[length][MIN(length, second)]] = true;
      for (guint length = 0; length < second; length++)
        seen[values[first][length]] = true;
      values[first][second] = mex_of(seen);
      g_assert_cmpuint(grundy_of(worker, bar), ==, values[first][second]);
    }
}

/* A bar and its diagram are solved by different code. */
static void bars_as_posets(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(8);
  g_autoptr(UpPosition) model = sample_named("Chomp", "2");

  for (guint i = 0; i < 60; i++) {
    g_autoptr(UpPosition) bar = sample_position(random, model->ruleset, 1 + i / 2);
    g_autoptr(UpSum) sum = up_sum_new(&bar, 1);
    g_autoptr(UpPosition) poset = up_sum_need_order(sum, "", NULL);

    g_assert_cmpuint(grundy_of(worker, bar), ==, grundy_of(worker, poset));
  }
}

static void strategies(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  guint twins[UP_LIMIT_POSET_ELEMENTS];
  guint n_thefts = 0;

  for (guint i = 0; i < 80; i++) {
    g_autoptr(UpPosition) poset =
        sample_position(random, i % 2 == 0 ? &up_poset_game : &up_divisors, 2 + i / 3);
    g_autoptr(UpPosition) mirrored = up_order_mirrored(poset, twins, NULL);
    const UpOrder *order = up_position_order(mirrored);
    const UpElements takeable = up_order_takeable(order);
    UpTheft theft;

    UP_EACH_ELEMENT (a, &takeable) {
      g_assert_true(twins[twins[a]] == a && !up_elements_has(&order->diagram->above[a], twins[a]));
      UP_EACH_ELEMENT (b, &takeable)
        g_assert_cmpint(up_elements_has(&order->diagram->above[a], b), ==,
                        up_elements_has(&order->diagram->above[twins[a]], twins[b]));
    }
    if (!up_theft_find(worker, poset, &theft, NULL))
      continue;

    g_autoptr(UpPosition) after =
        up_order_take(poset, theft.reply != UP_NO_ELEMENT ? theft.reply : theft.top);
    g_assert_cmpuint(grundy_of(worker, after), ==, 0);
    n_thefts++;
  }
  g_assert_cmpuint(n_thefts, >, 10);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/theory/queens", queens);
  g_test_add_func("/theory/huge-queens", test_huge_queens);
  test_add_job("/theory/octal-games", octal_games);
  test_add_job("/theory/kayles-exceptions", kayles_exceptions);
  test_add_job("/theory/two-rows", two_rows);
  test_add_job("/theory/bars-as-posets", bars_as_posets);
  test_add_job("/theory/strategies", strategies);
  return g_test_run();
}
