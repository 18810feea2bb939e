#include "tests/support/samples.h"

#include "engine/games/pawns/pawns.h"
#include "engine/games/registry.h"
#include "engine/rules/cake.h"
#include "engine/rules/graph/graph-ruleset.h"
#include "engine/rules/grid-ruleset.h"
#include "engine/rules/heaps.h"

static guint below(GRand *random, guint bound) {
  return (guint)g_rand_int_range(random, 0, (gint32)bound);
}

static UpForm *sample_closed_form(GRand *random, bool all_small) {
  const gint32 ups = below(random, 3) == 0 ? g_rand_int_range(random, -3, 4) : 0;
  const guint32 nimber = below(random, 2) == 0 ? below(random, 4) : 0;
  mpq_t number;

  mpq_init(number);
  mpq_set_si(number, all_small ? 0 : g_rand_int_range(random, -3, 4), 1);
  mpq_div_2exp(number, number, below(random, 3));
  UpForm *form = up_form_new_number_up_star(number, ups, nimber);
  mpq_clear(number);
  return form;
}

static UpForm *sample_options(GRand *random, guint depth, bool all_small) {
  if (depth == 0)
    return sample_closed_form(random, all_small);

  g_autoptr(GPtrArray) options = g_ptr_array_new_with_free_func((GDestroyNotify)up_form_unref);
  guint counts[2];
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    counts[side] = !all_small && below(random, 12) == 0 ? 0 : 1 + below(random, 3);
    for (guint i = 0; i < counts[side]; i++)
      g_ptr_array_add(options, sample_options(random, below(random, depth), all_small));
  }

  UpForm *const *left = (UpForm *const *)options->pdata;
  return up_form_new_braces(left, counts[UP_LEFT], left != NULL ? left + counts[UP_LEFT] : NULL,
                            counts[UP_RIGHT]);
}

UpForm *sample_form(GRand *random, guint depth) {
  return sample_options(random, depth, below(random, 3) == 0);
}

/* Pieces are as common as in the game's example. The shapes reach every bitboard layout, and beyond
 * them. The cells in play are those of a random walk, and the rest are the game's filler. NULL if
 * the rules forbid the result. */
static UpPosition *sample_grid(GRand *random, const UpRuleset *ruleset, guint size) {
  static const guint shapes[][2] = {{3, 3}, {4, 4},  {3, 5},  {5, 3},  {2, 7},  {1, 12},
                                    {9, 2}, {2, 12}, {1, 20}, {20, 1}, {9, 10}, {1, 70}};
  const UpGridRules *rules = ruleset->grid;
  g_autoptr(UpPosition) example = up_ruleset_example(ruleset);
  const UpGrid *model = up_position_grid(example);
  const guint *shape = shapes[below(random, G_N_ELEMENTS(shapes))];
  guint8 cells[UP_LIMIT_GRID_CELLS];
  UpGrid grid = {rules->one_row ? 1 : shape[0], rules->one_row ? size : shape[1], cells};
  const guint n_cells = up_grid_n_cells(&grid);
  bool visited[UP_LIMIT_GRID_CELLS] = {false};
  guint cell = below(random, n_cells);

  memset(cells, rules->filler, n_cells);
  for (guint n_visited = 0; n_visited < MIN(size, n_cells);) {
    if (!visited[cell])
      cells[cell] = below(random, 8) == 0 ? (guint8)below(random, rules->n_kinds)
                                          : model->cells[below(random, up_grid_n_cells(model))];
    n_visited += !visited[cell];
    visited[cell] = true;
    up_grid_step(&grid, up_steps[below(random, UP_N_ROOK_STEPS)], &cell);
  }
  return up_grid_position_try(ruleset, &grid, NULL);
}

/* Where pieces slide off the board no cell is out of play, so the board itself is small. */
static UpPosition *sample_slope(GRand *random, const UpRuleset *ruleset, guint size) {
  guint8 cells[UP_LIMIT_GRID_CELLS] = {UP_CELL_EMPTY};
  const UpGrid grid = {1 + below(random, 5), 1 + below(random, 3), cells};

  for (guint i = 0; i <= size / 3; i++)
    cells[below(random, up_grid_n_cells(&grid))] = (guint8)below(random, ruleset->grid->n_kinds);
  return up_grid_position_new(ruleset, &grid);
}

static UpPosition *sample_heaps(GRand *random, const UpRuleset *ruleset, guint size) {
  g_autoptr(UpPosition) example = up_ruleset_example(ruleset);
  g_autoptr(GString) text = g_string_new(NULL);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT && up_heaps_amounts(example, side) != NULL; side++)
    for (guint i = 0; i < 2; i++)
      g_string_append_printf(text, i == 0 ? "%u," : "%u|", 1 + below(random, 4));
  g_string_append_printf(text, "%u,%u,%u", below(random, size / 2 + 1), below(random, size / 2 + 1),
                         below(random, 3));
  return sample_named(ruleset->name, text->str);
}

static void replace(UpPosition **position, UpPosition *edited) {
  if (edited != NULL) {
    up_position_unref(*position);
    *position = edited;
  }
}

static UpPosition *sample_cake(GRand *random, const UpRuleset *ruleset, guint size) {
  const guint rows = 1 + below(random, 4);
  g_autofree char *text = g_strdup_printf("%ux%u", rows, (size + rows - 1) / rows);
  UpPosition *cake = sample_named(ruleset->name, text);

  for (guint i = 0; i < 4; i++) {
    const guint slice = below(random, up_position_cake(cake)->n_slices);

    replace(&cake, up_cake_cut(cake, i % 2, slice, below(random, 4)));
  }
  return cake;
}

static UpGraphPoint sample_point(GRand *random, bool is_grounded) {
  return (UpGraphPoint){g_rand_int_range(random, -300, 300),
                        is_grounded ? 0 : g_rand_int_range(random, 1, 400)};
}

/* Usually one of the latest, so that there are long paths and short cycles. */
static guint sample_vertex(GRand *random, guint n_vertices) {
  return n_vertices - 1 - below(random, below(random, 3) == 0 ? n_vertices : MIN(n_vertices, 2));
}

/* Drawn as in the editor, which refuses what the game does not allow. Half of the graphs use a run
 * of the kinds of edge, so that the closed forms for few colours are reached. */
static UpPosition *sample_graph(GRand *random, const UpRuleset *ruleset, guint size) {
  UpPosition *position = sample_named(ruleset->name, "");
  const UpGraph *graph = up_position_graph(position);
  const UpGraphRules *rules = graph->rules;
  const guint first_kind = below(random, rules->n_edge_kinds);
  const guint n_kinds =
      g_rand_boolean(random) ? rules->n_edge_kinds : 1 + below(random, rules->n_edge_kinds);

  while ((rules->style == UP_GRAPH_MOVES_CUT ? graph->n_edges : graph->n_vertices) < size) {
    const guint n = graph->n_vertices;
    const bool grows = n == 0 || below(random, 3) != 0;
    const guint vertex_kind = below(random, 4) == 0 ? below(random, rules->n_vertex_kinds) : 0;
    const UpGraphPoint at = sample_point(random, n == 0 || below(random, 8) == 0);

    if (grows)
      replace(&position, up_graph_add_vertex(position, at, (guint8)vertex_kind, NULL));
    if (n > 0) {
      const guint from = sample_vertex(random, n);
      const guint to = grows ? n : below(random, n);
      const guint kind = (first_kind + below(random, n_kinds)) % rules->n_edge_kinds;

      replace(&position, up_graph_add_edge(position, from, to, (guint8)kind, NULL));
    }
    graph = up_position_graph(position);
  }
  return position;
}

/* Each pawn is on its own half of a narrow board, so that races are not the rule. Now and then a
 * double step has just been made. */
/* An opening leaves as many members as it is large, so that a plain solver can check the board. */
static UpPosition *sample_monoid(GRand *random, const UpRuleset *ruleset, guint size) {
  const guint least = 2 + below(random, 4);
  const guint other = least + 1 + below(random, 5);
  g_autofree char *generators = g_strdup_printf("%u,%u,%u", least, other, size + 1);
  g_autofree char *opening = g_strdup_printf("%u", size + 1);
  g_autoptr(UpPosition) whole = sample_named(ruleset->name, generators);

  return ruleset->play(whole, UP_LEFT, opening);
}

static UpPosition *sample_pawns(GRand *random, guint size) {
  const int ranks = below(random, 3) == 0 ? 3 + (int)below(random, 7) : 7;
  UpSetup *setup = up_setup_new(ranks, 1 + (int)below(random, MIN(size, 3)));

  for (guint i = 0; i < size; i++) {
    const UpSide side = i % 2;
    const int row =
        ranks == 3 || below(random, 12) == 0 ? 0 : 1 + (int)below(random, ranks / 2 + 1);
    const int file = (int)below(random, (guint)setup->files);

    up_setup_put(setup, (UpSquare){file, up_setup_rank_for(setup, side, MIN(row, ranks - 2))},
                 (UpMan){UP_PAWN, side});
  }
  setup->turn = below(random, 2);
  setup->passant = (UpSquare){(int)below(random, (guint)setup->files),
                              up_setup_rank_for(setup, up_opponent(setup->turn), 2)};
  setup->has_passant = up_setup_passant_is_possible(setup);
  return up_pawns_new(setup, NULL);
}

/* A count and a tree can both be made from an ordinal. */
static UpPosition *sample_descent(GRand *random, const UpRuleset *ruleset, guint size) {
  const guint limits = below(random, size);
  g_autofree char *ordinal = g_strdup_printf("w*%u+%u", limits, below(random, size));

  return sample_named(ruleset->name, ordinal);
}

/* A man on each of some files, and sometimes an endless row of pawns. */
static UpPosition *sample_chess(GRand *random, const UpRuleset *ruleset, guint size) {
  g_autoptr(GString) text = g_string_new(g_rand_boolean(random) ? "w K0,0|k1,-2" : "b K0,0|k1,-2");

  for (guint file = 2 + below(random, size); file > 1; file--) {
    const char letter = "QRBNPqrbnp"[below(random, 10)];

    g_string_append_printf(text, "|%c%u,%u", letter, file, below(random, 8));
  }
  if (g_rand_boolean(random))
    g_string_append(text, " Repeat:P1,9>2,0");
  return sample_named(ruleset->name, text->str);
}

UpPosition *sample_position(GRand *random, const UpRuleset *ruleset, guint size) {
  UpPosition *position = sample_impartial(random, ruleset, size);

  if (position != NULL)
    return position;
  if (ruleset->shape == UP_SHAPE_CHESS)
    return sample_chess(random, ruleset, size);
  if (ruleset->open != NULL)
    return sample_descent(random, ruleset, size);
  if (ruleset->shape == UP_SHAPE_PAWNS)
    return sample_pawns(random, size);
  if (ruleset->shape == UP_SHAPE_GRAPH)
    return sample_graph(random, ruleset, size);
  if (ruleset->shape == UP_SHAPE_HEAPS)
    return sample_heaps(random, ruleset, size);
  if (ruleset->shape == UP_SHAPE_MONOID)
    return sample_monoid(random, ruleset, size);
  if (ruleset->shape == UP_SHAPE_CAKE)
    return sample_cake(random, ruleset, size);
  if (ruleset->grid->exits && ruleset->grid->style == UP_MOVES_SLIDE)
    return sample_slope(random, ruleset, size);

  while (position == NULL)
    position = sample_grid(random, ruleset, size);
  return position;
}

const UpRuleset *const *sample_normal_rulesets(void) {
  static const UpRuleset *rulesets[100];
  guint count = 0;

  for (const UpRuleset *const *ruleset = up_rulesets(); *ruleset != NULL; ruleset++)
    if ((*ruleset)->sudden == NULL && (*ruleset)->open == NULL)
      rulesets[count++] = *ruleset;
  g_assert_cmpuint(count, <, G_N_ELEMENTS(rulesets));
  return rulesets;
}

UpPosition *sample_named(const char *ruleset, const char *argument) {
  const UpRuleset *game = up_ruleset_find(ruleset);
  g_autoptr(GError) error = NULL;
  UpPosition *position = game->read(game, &(UpArgument){.string = argument}, 1, &error);

  g_assert_no_error(error);
  return position;
}
