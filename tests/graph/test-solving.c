/* Closed forms, decomposition, bounds and cold search, against twins that know only the rules. The
 * twins are faster than tests/support/plain.h, so they reach graphs that the engine searches. */

#include "engine/games/games.h"
#include "engine/rules/graph/graph-ruleset.h"
#include "engine/rules/literal.h"
#include "engine/search/cold-search.h"
#include "engine/search/outcome-search.h"
#include "engine/search/solve.h"
#include "engine/search/summands.h"
#include "engine/search/value-search.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

enum {
  MOST_CELLS = 16,
  LONG_STALK = 1000,
};

/* A state is two sets: the edges or vertices that are open to Left, and those open to Right. */
typedef struct {
  UpWorker *worker;
  const UpRuleset *ruleset;
  const UpGraph *graph;
  GHashTable *values;
} Twin;

static guint standing_edges(const UpGraph *graph, guint edges) {
  guint64 reached = 0;
  guint standing = 0;

  for (guint v = 0; v < graph->n_vertices; v++)
    reached |= (guint64)graph->vertices[v].is_ground << v;
  for (guint before = G_MAXUINT; standing != before;) {
    before = standing;
    for (guint e = 0; e < graph->n_edges; e++) {
      const guint *ends = graph->edges[e].ends;
      const guint64 touched = (guint64)1 << ends[0] | (guint64)1 << ends[1];

      if ((edges >> e & 1) != 0 && (touched & reached) != 0) {
        standing |= 1U << e;
        reached |= touched;
      }
    }
  }
  return standing;
}

static void twin_play(const Twin *twin, guint open[2], UpSide side, guint cell) {
  const UpGraph *graph = twin->graph;
  guint kept = ~(1U << cell);

  if (twin->ruleset == &up_hackenbush)
    kept = standing_edges(graph, (open[UP_LEFT] | open[UP_RIGHT]) & kept);
  open[UP_LEFT] &= kept;
  open[UP_RIGHT] &= kept;
  for (guint e = 0; twin->ruleset != &up_hackenbush && e < graph->n_edges; e++)
    if (graph->edges[e].ends[0] == cell || graph->edges[e].ends[1] == cell)
      open[twin->ruleset == &up_col_graph ? side : up_opponent(side)] &=
          ~(1U << up_graph_edge_other_end(&graph->edges[e], cell));
}

static UpValue twin_value(const Twin *twin, const guint open[2]) {
  gpointer key = GUINT_TO_POINTER(open[UP_LEFT] << MOST_CELLS | open[UP_RIGHT]);
  gpointer known = NULL;
  UpValue options[2][MOST_CELLS];
  guint counts[2] = {0, 0};

  if (g_hash_table_lookup_extended(twin->values, key, NULL, &known))
    return GPOINTER_TO_UINT(known);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint cell = 0; cell < MOST_CELLS; cell++)
      if ((open[side] >> cell & 1) != 0) {
        guint after[2] = {open[UP_LEFT], open[UP_RIGHT]};

        twin_play(twin, after, side, cell);
        options[side][counts[side]++] = twin_value(twin, after);
      }

  const UpValue g = up_value_from_options(twin->worker, options[UP_LEFT], counts[UP_LEFT],
                                          options[UP_RIGHT], counts[UP_RIGHT]);
  g_hash_table_insert(twin->values, key, GUINT_TO_POINTER(g));
  return g;
}

static UpValue value_by_twin(UpWorker *worker, const UpPosition *position) {
  g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
  const Twin twin = {worker, position->ruleset, up_position_graph(position), values};
  guint open[2] = {0, 0};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_autoptr(UpMoveList) list = up_move_list_new(G_MAXUINT);

    position->ruleset->list_moves(position, side, list);
    for (guint i = 0; i < list->moves->len; i++)
      open[side] |= 1U << up_move_list_get(list, i)->cells[0];
  }
  return twin_value(&twin, open);
}

/* The outcomes come first, so that the search cannot look the value up. The difference from the
 * true value is the closest of games, which any false bound would tip. */
static void check(UpWorker *worker, UpPosition *position) {
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);
  const UpValue expected = value_by_twin(worker, position);
  g_autoptr(UpForm) form = up_value_to_form(worker, up_value_negative(worker, expected));
  g_autoptr(UpPosition) negative = up_literal_new(form);
  g_autoptr(UpSum) difference = up_sum_insert(sum, 1, negative);

  g_assert_cmpint(up_solve_outcome(worker, sum), ==, up_value_outcome(worker, expected));
  g_assert_cmpint(up_solve_outcome(worker, difference), ==, UP_OUTCOME_P);
  g_assert_cmpuint(up_solve_position(worker, position), ==, expected);
}

static void check_samples(UpWorker *worker, const UpRuleset *ruleset, guint count, guint most) {
  g_autoptr(GRand) random = g_rand_new_with_seed(31);

  for (guint i = 0; i < count; i++) {
    g_autoptr(UpPosition) position = sample_position(random, ruleset, most - i % 5);
    check(worker, position);
  }
}

static void test_hackenbush(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  check_samples(worker, &up_hackenbush, 100, 13);
}

static void test_col(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  check_samples(worker, &up_col_graph, 20, 11);
}

static void test_snort(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  check_samples(worker, &up_snort_graph, 20, 11);
}

static guint below(GRand *random, guint bound) {
  return (guint)g_rand_int_range(random, 0, (gint32)bound);
}

static UpPosition *random_stalk(GRand *random, const char *letters, guint length) {
  g_autofree char *text = g_new0(char, length + 1);

  for (guint i = 0; i < length; i++)
    text[i] = letters[below(random, (guint)strlen(letters))];
  return sample_named("Hackenbush", text);
}

static void test_stalks(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const mixtures[] = {"LR", "LRE", "LLLLRE", "EEEEL"};
  g_autoptr(GRand) random = g_rand_new_with_seed(32);

  for (guint i = 0; i < 200; i++) {
    g_autoptr(UpPosition) stalk = random_stalk(random, mixtures[i % 4], 1 + i % MOST_CELLS);
    check(worker, stalk);
  }
}

/* Each vertex has an edge down, and the rest of the edges are anywhere. */
static UpPosition *random_graph(GRand *random, const char *letters, guint n_vertices,
                                guint n_edges) {
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint e = 1; e <= n_edges; e++) {
    const guint to = e < n_vertices ? e : below(random, n_vertices);
    const guint from = below(random, e < n_vertices ? e : n_vertices);

    g_string_append_printf(text, "%u(%u,%u) %c %u(%u,%u),", from, from, from,
                           letters[below(random, (guint)strlen(letters))], to, to, to);
  }
  return sample_named("Hackenbush", text->str);
}

static void test_few_colours(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const mixtures[] = {"LR", "E", "LLLLLLR", "EEEEEEL", "RRRRRRE"};
  g_autoptr(GRand) random = g_rand_new_with_seed(33);

  for (guint i = 0; i < 60; i++) {
    g_autoptr(UpPosition) graph = random_graph(random, mixtures[i % 5], 6 + i % 7, 11);
    check(worker, graph);
  }
}

static void check_cold(UpWorker *worker, UpPosition *position) {
  UpSummands summands;
  UpValue total = UP_VALUE_ZERO;

  up_summands_init(&summands, worker, &position, 1);
  for (guint i = 0; i < summands.values->len; i++)
    total = up_value_add(worker, total, g_array_index(summands.values, UpValue, i));
  for (guint i = 0; i < summands.parts->len; i++) {
    const UpPart *part = summands.parts->pdata[i];

    total = up_value_add(worker, total,
                         up_part_assess(worker, part).is_cold ? up_cold_part_value(worker, part)
                                                              : up_part_value(worker, part));
  }
  up_summands_clear(&summands, worker);
  g_assert_cmpuint(total, ==, value_by_twin(worker, position));
}

static void test_cold(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(34);

  for (guint i = 0; i < 30; i++) {
    g_autoptr(UpPosition) map = sample_position(random, &up_col_graph, 4 + i % 8);
    g_autoptr(UpPosition) bush = random_graph(random, i % 5 == 0 ? "LRLRLRE" : "LR", 7, 7 + i % 6);

    check_cold(worker, map);
    check_cold(worker, bush);
  }
}

static void test_long_stalks(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(35);
  g_autoptr(UpPosition) stalk = random_stalk(random, "LR", LONG_STALK);
  g_autoptr(UpPosition) negative = up_hackenbush.negate(stalk);
  g_autoptr(UpPosition) green = random_stalk(random, "E", LONG_STALK);
  g_autoptr(UpPosition) heap = sample_named("Nim", "600");
  const UpGraph *graph = up_position_graph(stalk);
  UpValue walked = UP_VALUE_ZERO;
  UpValue bounds[2] = {UP_VALUE_ZERO, UP_VALUE_ZERO};
  bool has_bound[2] = {false, false};

  /* Each player's best move is their highest edge. */
  for (guint e = 0; e < LONG_STALK; e++) {
    const UpSide owner = graph->rules->edge_kinds[graph->edges[e].kind].hue == UP_HUE_RIGHT;

    bounds[owner] = walked;
    has_bound[owner] = true;
    walked = up_value_from_options(worker, &bounds[UP_LEFT], has_bound[UP_LEFT], &bounds[UP_RIGHT],
                                   has_bound[UP_RIGHT]);
  }
  g_assert_cmpuint(up_solve_position(worker, stalk), ==, walked);

  g_autoptr(UpSum) sum = up_sum_new((UpPosition *[]){green, stalk, negative, heap}, 4);
  g_autoptr(UpMoveList) winning = up_solve_winning_moves(worker, sum, UP_LEFT, 1);
  g_assert_cmpint(up_solve_outcome(worker, sum), ==, UP_OUTCOME_N);
  g_assert_cmpuint(up_move_list_get(winning, 0)->term, ==, 0);
  g_assert_cmpstr(up_move_list_get(winning, 0)->text, ==, "600-601");

  g_autoptr(UpSum) pair = up_sum_new((UpPosition *[]){heap, green}, 2);
  bool wins = false;
  g_autoptr(UpMove) best = up_solve_best_move(worker, pair, UP_RIGHT, &wins);
  g_assert_true(wins);
  g_assert_cmpstr(best->text, ==, "600-601");
}

/* A board has the value of the graph of its cells. */
static void check_board(UpWorker *worker, const char *game, const char *cells, guint n_cells,
                        guint columns) {
  static const char *const words[] = {
      ['x'] = "=L", ['o'] = "=R", ['<'] = "=onlyL", ['>'] = "=onlyR", ['.'] = ""};
  g_autoptr(GString) rows = g_string_new(NULL);
  g_autoptr(GString) walks = g_string_new(",");

  for (guint cell = 0; cell < n_cells; cell++) {
    g_string_append_printf(rows, cell > 0 && cell % columns == 0 ? "|%c" : "%c", cells[cell]);
    if (cells[cell] == '#')
      continue;
    g_string_append_printf(walks, "%u(0,0)%s,", cell, words[(guchar)cells[cell]]);
    if (cell % columns > 0 && cells[cell - 1] != '#')
      g_string_append_printf(walks, "%u-%u,", cell, cell - 1);
    if (cell >= columns && cells[cell - columns] != '#')
      g_string_append_printf(walks, "%u-%u,", cell, cell - columns);
  }

  g_autoptr(UpPosition) board = sample_named(game, rows->str);
  g_autoptr(UpPosition) graph = sample_named(game, walks->str);
  g_assert_cmpuint(up_solve_position(worker, board), ==, value_by_twin(worker, graph));
}

/* Boards that a half turn negates, unless the middle cell spoils it. */
static void test_copying(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(36);

  for (guint i = 0; i < 120; i++) {
    const guint columns = 1 + below(random, 4);
    const guint n_cells = columns * (1 + below(random, 3));
    char cells[MOST_CELLS];

    for (guint cell = 0; cell < n_cells; cell++) {
      const guint kind = below(random, 9);

      cells[n_cells - 1 - cell] = "....#xo<>"[kind];
      cells[cell] = "....#ox><"[kind];
    }
    check_board(worker, i % 2 == 0 ? "Col" : "Snort", cells, n_cells, columns);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/graph/hackenbush", test_hackenbush);
  test_add_job("/graph/stalks", test_stalks);
  test_add_job("/graph/few-colours", test_few_colours);
  test_add_job("/graph/long-stalks", test_long_stalks);
  test_add_job("/graph/col", test_col);
  test_add_job("/graph/snort", test_snort);
  test_add_job("/graph/copying", test_copying);
  test_add_job("/graph/cold", test_cold);
  return g_test_run();
}
