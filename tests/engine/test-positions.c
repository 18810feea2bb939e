/* Reading and editing positions, and those too large for words or lists. */

#include "engine/games/registry.h"
#include "engine/rules/grid.h"
#include "engine/rules/literal.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

#define THIRTY_DIGITS "123456789012345678901234567890"

/* Takes the position. */
static void assert_text(UpPosition *position, const char *expected) {
  g_autoptr(GString) text = g_string_new(NULL);

  position->ruleset->print(position, text);
  g_assert_cmpstr(text->str, ==, expected);
  up_position_unref(position);
}

static void test_loose_grids(void) {
  static const char *const spellings[] = {"xo.|.ox",   "XO_/_OX",   " x o .\r\n . o x\r\n",
                                          "xo.|\n.ox", "xo.\n|.ox", "●○· | ·○●"};

  for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++)
    assert_text(sample_named("Clobber", spellings[i]), "\"xo.|.ox\"");
  assert_text(sample_named("Domineering", "…|…"), "2,3");
  assert_text(sample_named("ToadsAndFrogs", "TT _ FF"), "\"tt.ff\"");
}

static void test_bad_grids(void) {
  static const char *const cases[][3] = {
      {"Domineering", "...|...|..", "row 3 has 2 cells"},
      {"Domineering", "..|..|", "row 3 has 0 cells"},
      {"Domineering", "..|...", "row 2 has 3 cells"},
      {"Domineering", ".. ..", "spaces"},
      {"Domineering", "65x64", "limit"},
      {"Domineering", "99999999999999999999x0", "limit"},
      {"Amazons", "x.|.q", "“q” in row 2"},
      {"ToadsAndFrogs", "t.|.f", "one row"},
      {"ToadsAndFrogs", "tt ff", "empty cells"},
      {"Nim", "3,-4", "Nim(3, 4, 5)"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    const UpRuleset *ruleset = up_ruleset_find(cases[i][0]);
    g_autoptr(GError) error = NULL;

    g_assert_null(ruleset->read(ruleset, &(UpArgument){.string = cases[i][1]}, 1, &error));
    g_assert_nonnull(strstr(error->message, cases[i][2]));
  }
}

static void test_edits(void) {
  g_autoptr(UpPosition) board = sample_named("Amazons", "x.#|..o");
  g_autoptr(UpPosition) strip = sample_named("ToadsAndFrogs", "tt.f");

  assert_text(up_grid_rotate(board), "\".x|..|o#\"");
  assert_text(up_grid_paint(board, 0, UP_CELL_EMPTY, NULL), "\"..#|..o\"");
  assert_text(up_grid_resize(board, 3, 2, 1, -1, NULL), "\"..|.#|.o\"");
  assert_text(board->ruleset->negate(board), "\"o.#|..x\"");
  assert_text(board->ruleset->play(board, UP_LEFT, "A2-b1/a2"), "\"#.#|.xo\"");
  g_assert_null(board->ruleset->play(board, UP_RIGHT, "a2-b1/a2"));
  assert_text(strip->ruleset->negate(strip), "\"t.ff\"");
  g_assert_null(up_grid_resize(strip, 2, 4, 0, 0, NULL));
}

static void assert_integer(UpWorker *worker, const char *ruleset, const char *argument,
                           gint64 expected) {
  g_autoptr(UpPosition) position = sample_named(ruleset, argument);

  g_assert_cmpuint(up_solve_position(worker, position), ==, up_value_integer(worker, expected));
}

static void large_boards_have_values(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *gap = g_strnfill(70, '.');
  g_autofree char *corridor = g_strconcat("o", gap, NULL);
  g_autofree char *race = g_strconcat("tt", gap, NULL);
  g_autofree char *meeting = g_strconcat("t", gap, "f", NULL);

  assert_integer(worker, "Domineering", "1024x1", 512);
  assert_integer(worker, "Amazons", corridor, -70);
  assert_integer(worker, "Amazons", "......|......|..x...|......|......|......", 35);
  assert_integer(worker, "Amazons", ".#|#x|.#", 1);
  assert_integer(worker, "ToadsAndFrogs", race, 140);
  assert_integer(worker, "ToadsAndFrogs", meeting, 0);
}

/* Searching the whole of such a sum takes more than the memory budget. */
static void sums_of_boards_have_outcomes(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const boards[][2] = {
      {"Clobber", "xoxoxoxoxoxo"},
      {"Clobber", "xoxo|oxox|xoxo"},
      {"Clobber", "xoxoxoxoxoxo"},
      {"Clobber", "xxoxooxoxo"},
      {"Domineering", "4x4"},
      {"Domineering", "6x3"},
      {"Domineering", "3x6"},
      {"ToadsAndFrogs", "ttt.......fff"},
      {"ToadsAndFrogs", "tt.........ff"},
  };
  g_autoptr(UpSum) sum = up_sum_new(NULL, 0);

  for (gsize i = 0; i < G_N_ELEMENTS(boards); i++) {
    g_autoptr(UpPosition) board = sample_named(boards[i][0], boards[i][1]);
    g_autoptr(UpSum) before = sum;

    sum = up_sum_insert(before, 0, board);
  }

  const UpOutcome outcome = up_solve_outcome(worker, sum);
  g_assert_cmpint(outcome, ==, up_value_outcome(worker, up_solve_value(worker, sum)));
}

static UpSum *nim_plus(const char *heaps, UpForm *form) {
  g_autoptr(UpPosition) nim = sample_named("Nim", heaps);
  g_autoptr(UpPosition) other = up_literal_new(form);

  return up_sum_new((UpPosition *[]){nim, other}, 2);
}

static void huge_heaps_are_playable(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpForm) star = up_form_new_number_up_star(NULL, 0, 1);
  g_autoptr(UpSum) sum = nim_plus(THIRTY_DIGITS ",6", star);
  g_autoptr(UpMoveList) winning = up_solve_winning_moves(worker, sum, UP_RIGHT, 10);
  bool wins = false;
  g_autoptr(UpMove) best = up_solve_best_move(worker, sum, UP_LEFT, &wins);
  g_autoptr(UpSum) after = up_sum_play(sum, best, NULL);

  g_assert_cmpuint(winning->moves->len, ==, 1);
  g_assert_false(winning->truncated);
  g_assert_cmpstr(up_move_list_get(winning, 0)->text, ==, "h1=7");
  g_assert_true(wins);
  g_assert_cmpint(up_solve_outcome(worker, after), ==, UP_OUTCOME_P);
}

/* ↑ + ∗n is positive but for n = 1, so Left wins by almost any move, and Right by none. */
static void huge_heaps_are_remote_stars(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpForm) up = up_form_new_number_up_star(NULL, 1, 0);
  g_autoptr(UpSum) sum = nim_plus(THIRTY_DIGITS, up);
  g_autoptr(UpMoveList) left = up_solve_winning_moves(worker, sum, UP_LEFT, 300);
  g_autoptr(UpMoveList) right = up_solve_winning_moves(worker, sum, UP_RIGHT, 300);

  g_assert_cmpint(up_solve_outcome(worker, sum), ==, UP_OUTCOME_L);
  g_assert_true(left->truncated);
  g_assert_cmpstr(up_move_list_get(left, 1)->text, ==, "h1=2");
  g_assert_cmpuint(right->moves->len, ==, 0);
}

/* A heap of 300 takes the route for huge heaps, and is small enough to check by values. */
static void large_heaps_match_values(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(21);

  for (guint i = 0; i < 30; i++) {
    g_autoptr(UpForm) form = sample_form(random, 2);
    g_autoptr(UpSum) sum = nim_plus("300", form);
    g_autoptr(UpMoveList) winning = up_solve_winning_moves(worker, sum, UP_LEFT, G_MAXUINT);
    const UpValue g = up_form_value(worker, form);
    guint n_found = 0;

    for (guint size = 0; size < 300; size++) {
      const UpValue heap = up_value_number_up_star(worker, UP_VALUE_ZERO, 0, size);
      g_autofree char *text = g_strdup_printf("h1=%u", size);

      /* Sums with large nimbers are slow, and comparing says the same. */
      if (size < 24 ? up_value_at_most(worker, UP_VALUE_ZERO, up_value_add(worker, g, heap))
                    : up_value_at_most(worker, heap, g))
        g_assert_cmpstr(up_move_list_get(winning, n_found++)->text, ==, text);
    }
    g_assert_true(n_found == winning->moves->len || up_move_list_get(winning, n_found)->term == 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/grid/loose", test_loose_grids);
  g_test_add_func("/grid/bad", test_bad_grids);
  g_test_add_func("/grid/edits", test_edits);
  test_add_job("/grid/large", large_boards_have_values);
  test_add_job("/grid/sums", sums_of_boards_have_outcomes);
  test_add_job("/nim/huge", huge_heaps_are_playable);
  test_add_job("/nim/remote", huge_heaps_are_remote_stars);
  test_add_job("/nim/large", large_heaps_match_values);
  return g_test_run();
}
