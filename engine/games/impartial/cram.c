/* Cram: Domineering in which either player may lay a domino either way. */

#include "engine/games/games.h"
#include "engine/games/impartial/cram-kernel.h"
#include "engine/rules/grid-ruleset.h"
#include "engine/search/nimber-search.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  BLOCKED = UP_CRAM_BLOCKED,
};

/* The work of a search doubles with about so many more cells and moves. */
#define DOUBLING_SIZE 3.4

static void moves_from(const UpGrid *grid, G_GNUC_UNUSED UpSide side, guint cell,
                       UpGridMoveFunc emit, gpointer data) {
  static const UpStep steps[] = {{0, 1}, {1, 0}};

  for (guint i = 0; grid->cells[cell] == EMPTY && i < G_N_ELEMENTS(steps); i++) {
    guint other = cell;

    if (up_grid_step(grid, steps[i], &other) && grid->cells[other] == EMPTY)
      emit(&(UpGridMove){2, {cell, other}, {BLOCKED, BLOCKED}}, data);
  }
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  static const UpConnection connection = {1 << EMPTY, UP_N_ROOK_STEPS, {1 << EMPTY, 1 << EMPTY}};

  return up_grid_label_connected(grid, &connection, labels);
}

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [BLOCKED] = {'#', UP_BLOCKED_ALIASES, N_("Blocked"), UP_LOOK_BLOCKED, UP_LEFT},
};

#define RULES                                                                                      \
  .kinds = kinds, .n_kinds = G_N_ELEMENTS(kinds), .first_tool = BLOCKED, .filler = BLOCKED,        \
  .style = UP_MOVES_COVER, .sized = true,                                                          \
  .symmetries = UP_GRID_TRANSPOSE | UP_GRID_MIRROR | UP_GRID_FLIP, .moves_from = moves_from,       \
  .label_regions = label_regions

static const UpGridRules rules = {RULES, .pack = up_cram_pack};
static const UpGridRules plain_rules = {RULES, .pack = up_cram_pack_plainly};

/* Whether the first player wins by taking a domino from the middle of the board, and then copying.
 */
static bool is_won_from_centre(const UpGrid *grid) {
  guint8 cells[UP_LIMIT_GRID_CELLS];

  if ((grid->rows + grid->columns) % 2 == 0 || up_grid_n_cells(grid) == 0)
    return false;

  const guint last = grid->rows / 2 * grid->columns + grid->columns / 2;
  const guint first = up_grid_n_cells(grid) - 1 - last;
  if (grid->cells[first] != EMPTY || grid->cells[last] != EMPTY)
    return false;
  memcpy(cells, grid->cells, up_grid_n_cells(grid));
  cells[first] = cells[last] = BLOCKED;
  return up_cram_is_won_by_copying(&(UpGrid){grid->rows, grid->columns, cells});
}

static bool equals(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  return !(mpz_sgn(value) == 0 && is_won_from_centre(up_position_grid(position))) &&
         up_search_grundy_equals(worker, position, value);
}

static void add_effort(const UpGrid *region, G_GNUC_UNUSED const guint16 *labels,
                       G_GNUC_UNUSED guint label, gpointer effort) {
  const guint length = up_cram_path_length(region);
  guint size = up_grid_count_moves(&rules, region, UP_LEFT);

  for (guint cell = 0; cell < up_grid_n_cells(region); cell++)
    size += region->cells[cell] == EMPTY;
  *(double *)effort += length > 0                          ? length * length / 4.0
                       : up_cram_is_won_by_copying(region) ? 0
                                                           : size * exp2(size / DOUBLING_SIZE) / 64;
}

static double effort(const UpPosition *position) {
  const UpGrid *grid = up_position_grid(position);
  double total = up_grid_n_cells(grid);

  if (!up_cram_is_won_by_copying(grid))
    up_grid_foreach_region(&rules, grid, add_effort, &total);
  return total;
}

static void split_plainly(const UpPosition *position, UpParts *parts) {
  up_grid_add_parts(&plain_rules, up_position_grid(position), parts);
}

static const UpGrundySolver solver = {
    .grundy = up_search_grundy, .equals = equals, .effort = effort};
static const UpMisereRules misere = {.split = split_plainly};

const UpRuleset up_cram = {
    .name = "Cram",
    .usage = "Cram(rows, columns), Cram(\"..#|...\")",
    .title = N_("Cram"),
    .rules = N_("Either player lays a domino on two empty cells, upright or across. Whoever cannot "
                "lay one loses."),
    .example = ".....|.....|.....|.....",
    UP_GRID_RULESET(rules),
    .solver = &solver,
    .misere = &misere,
};
