/* Cutcake's closed form, and the edits of a cake. */

#include "engine/rules/cake.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

enum {
  MOST_CELLS = 34 /* on a side */
};

static void closed_form_matches_cuts(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  UpValue values[MOST_CELLS + 1][MOST_CELLS + 1];
  UpValue options[2][MOST_CELLS];

  for (guint rows = 1; rows <= MOST_CELLS; rows++)
    for (guint columns = 1; columns <= MOST_CELLS; columns++) {
      g_autofree char *text = g_strdup_printf("%ux%u", rows, columns);
      g_autoptr(UpPosition) cake = sample_named("Cutcake", text);

      for (guint i = 1; i < columns; i++)
        options[UP_LEFT][i - 1] = up_value_add(worker, values[rows][i], values[rows][columns - i]);
      for (guint i = 1; i < rows; i++)
        options[UP_RIGHT][i - 1] =
            up_value_add(worker, values[i][columns], values[rows - i][columns]);
      values[rows][columns] =
          up_value_from_options(worker, options[UP_LEFT], columns - 1, options[UP_RIGHT], rows - 1);
      g_assert_cmpuint(up_solve_position(worker, cake), ==, values[rows][columns]);
    }
}

static UpValue best_after(UpWorker *worker, const UpPosition *cake, const UpMoveList *list) {
  UpValue best = up_value_integer(worker, G_MININT32);

  for (guint i = 0; i < list->moves->len; i++) {
    g_autoptr(UpPosition) after =
        cake->ruleset->play(cake, UP_LEFT, up_move_list_get(list, i)->text);
    const UpValue g = up_solve_position(worker, after);

    best = up_value_at_most(worker, g, best) ? best : g;
  }
  return best;
}

static void best_moves_dominate(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (guint rows = 1; rows <= MOST_CELLS; rows++)
    for (guint columns = 1; columns <= MOST_CELLS; columns++) {
      g_autofree char *text = g_strdup_printf("%ux%u", rows, columns);
      g_autoptr(UpPosition) cake = sample_named("Cutcake", text);
      g_autoptr(UpMoveList) all = up_move_list_new(MOST_CELLS);
      g_autoptr(UpMoveList) few = up_move_list_new(MOST_CELLS);

      cake->ruleset->list_moves(cake, UP_LEFT, all);
      cake->ruleset->list_best_moves(cake, UP_LEFT, few);
      g_assert_cmpuint(best_after(worker, cake, few), ==, best_after(worker, cake, all));
    }
}

/* The cake is worth 1 to Left, and her first winning cut is far along it. The heaps cancel, but
 * have too many moves to weigh. */
static void computer_cuts_huge_cake(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpPosition) cake = sample_named("Cutcake", "300000000x600000000");
  g_autoptr(UpPosition) heap = sample_named("Nim", "1000000");

  for (guint n_terms = 1; n_terms <= 3; n_terms += 2) {
    g_autoptr(UpSum) sum = up_sum_new((UpPosition *[]){cake, heap, heap}, n_terms);
    g_autoptr(UpMoveList) for_right = up_solve_winning_moves(worker, sum, UP_RIGHT, 1);
    bool wins = false;
    g_autoptr(UpMove) move = up_solve_best_move(worker, sum, UP_LEFT, &wins);
    g_autoptr(UpSum) after = up_sum_play(sum, move, NULL);

    g_assert_true(wins);
    g_assert_false(up_solve_wins_first(worker, after, UP_RIGHT));
    g_assert_cmpuint(for_right->moves->len, ==, 0);
  }
}

/* Takes the reference to `edited`. */
static void assert_cake(UpPosition *edited, const char *text) {
  g_autoptr(UpPosition) taken = edited;
  g_autoptr(UpPosition) expected = sample_named("Cutcake", text);
  const UpCake *a = up_position_cake(taken);
  const UpCake *b = up_position_cake(expected);

  g_assert_cmpmem(&a->whole, sizeof a->whole, &b->whole, sizeof b->whole);
  g_assert_cmpmem(a->slices, a->n_slices * sizeof(UpSlice), b->slices,
                  b->n_slices * sizeof(UpSlice));
}

static void test_edits(void) {
  g_autoptr(UpPosition) cake = sample_named("Cutcake", "4x7: 4x3 1x4 3x4");

  assert_cake(up_cake_cut(cake, UP_RIGHT, 0, 2), "4x7: 2x3 1x4 3x4 2x3");
  assert_cake(up_cake_mend(cake, UP_RIGHT, 2), "4x7: 4x3 4x4");
  assert_cake(up_cake_transpose(cake), "7x4: 3x4 4x1 4x3");
  assert_cake(up_cake_rotate(cake), "7x4: 3x4 4x3 4x1");
  assert_cake(up_cake_resize(cake, 5, 8, 1, 0, NULL), "5x8: 5x3 2x5 3x5");
  assert_cake(up_cake_resize(cake, 3, 3, -1, -4, NULL), "3x3");
  g_assert_null(up_cake_cut(cake, UP_RIGHT, 1, 1));
  g_assert_null(up_cake_mend(cake, UP_LEFT, 1));
  g_assert_null(up_cake_resize(cake, 1, UP_LIMIT_CAKE_SIDE + 1, 0, 0, NULL));
}

/* Reading must put each slice back where it was, however the cuts meet. */
static void test_read_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(22);
  g_autoptr(UpPosition) cake = sample_named("Cutcake", "11x13");

  while (up_position_cake(cake)->n_slices < 11 * 13) {
    const gint32 slice = g_rand_int_range(random, 0, (gint32)up_position_cake(cake)->n_slices);
    const UpSide side = g_rand_boolean(random) ? UP_LEFT : UP_RIGHT;
    UpPosition *cut = up_cake_cut(cake, side, slice, g_rand_int_range(random, 1, 8));
    g_autoptr(GString) text = g_string_new(NULL);

    if (cut == NULL)
      continue;
    up_position_unref(cake);
    cake = cut;
    up_cake_print(cake, text);
    assert_cake(up_position_ref(cake), g_string_truncate(text, text->len - 1)->str + 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/cakes/closed-form", closed_form_matches_cuts);
  test_add_job("/cakes/best-moves", best_moves_dominate);
  test_add_job("/cakes/huge-cake", computer_cuts_huge_cake);
  g_test_add_func("/cakes/edits", test_edits);
  g_test_add_func("/cakes/read-back", test_read_back);
  return g_test_run();
}
