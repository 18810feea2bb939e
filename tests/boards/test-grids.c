/* The regions and kernels of grid games, on boards that are crowded with moves. */

#include "engine/games/registry.h"
#include "engine/rules/grid-ruleset.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

enum {
  N_SAMPLES = 40,
  N_SHAPES = 5,
};

typedef struct {
  const char *game;
  const char *letters;       /* a cell is any one of these */
  guint shapes[N_SHAPES][2]; /* they reach each layout of a bitboard that play can fill */
} Case;

static const Case cases[] = {
    {"Konane", "xxxooo....#", {{4, 4}, {5, 4}, {10, 2}, {1, 20}, {1, 34}}},
    {"Fission", "xx.......#", {{4, 5}, {5, 5}, {9, 3}, {1, 34}, {3, 6}}},
    {"NoGo", "xxoo....#", {{3, 3}, {3, 4}, {6, 2}, {1, 12}, {11, 1}}},
    {"SkiJumps", "LLRRlr..............", {{3, 5}, {6, 2}, {5, 3}, {4, 4}, {1, 9}}},
    {"TopplingDominoes", "xxxxoooo##", {{1, 5}, {1, 9}, {1, 15}, {1, 16}, {1, 18}}},
};

/* The same game without its hooks for speed. The engine keeps the address of its rules. */
typedef struct {
  const Case *test;
  UpRuleset ruleset;
  UpGridRules rules;
} Untuned;

static UpPosition *sample(GRand *random, const Case *test, const guint *shape) {
  const UpRuleset *game = up_ruleset_find(test->game);
  UpPosition *position = NULL;

  while (position == NULL) {
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint cell = 0; cell < shape[0] * shape[1]; cell++) {
      if (cell > 0 && cell % shape[1] == 0)
        g_string_append_c(text, '|');
      g_string_append_c(text,
                        test->letters[g_rand_int_range(random, 0, (gint32)strlen(test->letters))]);
    }
    position = game->read(game, &(UpArgument){.string = text->str}, 1, NULL);
  }
  return position;
}

static void hooks_change_nothing(UpWorker *worker, gpointer data) {
  const Untuned *untuned = data;
  g_autoptr(GRand) random = g_rand_new_with_seed(21);
  g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);

  for (guint i = 0; i < N_SAMPLES; i++) {
    g_autoptr(UpPosition) tuned =
        sample(random, untuned->test, untuned->test->shapes[i % N_SHAPES]);
    g_autoptr(UpPosition) plain = up_grid_position_new(&untuned->ruleset, up_position_grid(tuned));
    g_autoptr(UpSum) sum = up_sum_new(&tuned, 1);
    const UpOutcome searched = up_solve_outcome(worker, sum);
    const UpValue g = up_solve_position(worker, plain);

    g_assert_cmpint(searched, ==, up_value_outcome(worker, g));
    g_assert_cmpuint(up_solve_position(worker, tuned), ==, g);
    g_hash_table_add(values, GUINT_TO_POINTER(g));
  }
  g_assert_cmpuint(g_hash_table_size(values), >, N_SAMPLES / 4);
}

static void test_hooks(gconstpointer data) {
  const Case *test = data;
  const UpRuleset *game = up_ruleset_find(test->game);
  Untuned untuned = {test, *game, *game->grid};
  g_autoptr(UpEngine) engine = test_engine_new(1);

  untuned.ruleset.grid = &untuned.rules;
  untuned.rules.pack = NULL;
  untuned.rules.label_regions = NULL;
  test_run(engine, hooks_change_nothing, &untuned);
}

static void test_forbidden_edits(void) {
  g_autoptr(UpPosition) position = sample_named("NoGo", "x.|o.");
  g_autoptr(UpPosition) allowed = up_grid_paint(position, 1, 1, NULL);
  g_autoptr(GError) error = NULL;

  g_assert_nonnull(allowed);
  g_assert_null(up_grid_paint(position, 1, 2, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  g_assert_nonnull(strstr(error->message, "a2"));
  g_assert_null(up_grid_resize(position, 2, 1, 0, 0, NULL));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *path = g_strconcat("/grids/hooks/", cases[i].game, NULL);

    g_test_add_data_func(path, &cases[i], test_hooks);
  }
  g_test_add_func("/grids/forbidden-edits", test_forbidden_edits);
  return g_test_run();
}
