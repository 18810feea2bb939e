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
  g_test_add_func("/cakes/edits", test_edits);
  g_test_add_func("/cakes/read-back", test_read_back);
  return g_test_run();
}
