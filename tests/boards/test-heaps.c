/* Partizan subtraction: its rings, periods and outcomes against a whole table. */

#include "engine/rules/heaps.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

enum {
  N_GAMES = 40,
  N_HEAPS = 70,
  MOST_AMOUNT = 6,
};

/* A quarter of the games are impartial, so that they have periods of some length. */
static char *sample_amounts(GRand *random) {
  GString *text = g_string_new(NULL);
  const guint32 first = g_rand_int(random);
  const guint32 sets[] = {first, g_rand_int_range(random, 0, 4) == 0 ? first : g_rand_int(random)};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const gsize start = text->len;

    for (guint amount = 1; amount <= MOST_AMOUNT; amount++)
      if ((sets[side] >> 3 * amount & 7) < 3)
        g_string_append_printf(text, text->len > start ? ",%u" : "%u", amount);
    g_string_append_c(text, '|');
  }
  return g_string_free(text, FALSE);
}

static UpValue next_value(UpWorker *worker, const UpPosition *game, const UpValue *values,
                          guint size) {
  UpValue options[2][MOST_AMOUNT];
  guint counts[2] = {0, 0};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const GArray *amounts = up_heaps_amounts(game, side);

    for (guint i = 0; i < amounts->len && g_array_index(amounts, guint32, i) <= size; i++)
      options[side][counts[side]++] = values[size - g_array_index(amounts, guint32, i)];
  }
  return up_value_from_options(worker, options[UP_LEFT], counts[UP_LEFT], options[UP_RIGHT],
                               counts[UP_RIGHT]);
}

static void heaps_match_table(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(23);
  UpValue values[N_HEAPS] = {UP_VALUE_ZERO};

  for (guint game = 0; game < N_GAMES; game++) {
    g_autofree char *amounts = sample_amounts(random);

    for (guint size = 0; size < N_HEAPS; size++) {
      g_autofree char *text = g_strdup_printf("%s%u", amounts, size);
      g_autoptr(UpPosition) heap = sample_named("PartizanSubtraction", text);
      g_autoptr(UpSum) sum = up_sum_new(&heap, 1);

      values[size] = next_value(worker, heap, values, size);
      g_assert_cmpint(up_solve_outcome(worker, sum), ==, up_value_outcome(worker, values[size]));
      g_assert_cmpuint(up_solve_position(worker, heap), ==, values[size]);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/heaps/table", heaps_match_table);
  return g_test_run();
}
