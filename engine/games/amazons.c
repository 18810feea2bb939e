/* The Game of the Amazons (Walter Zamkauskas). */

#include "engine/games/bitboard.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  LEFT_QUEEN,
  RIGHT_QUEEN,
  BLOCKED,
};

enum {
  MOST_SMALL_EMPTY = 5,
  /* The attempt to fill a territory gives up after this many tries for each of its cells. */
  FILL_TRIES_PER_CELL = 32,
};

static const guint8 queens[2] = {LEFT_QUEEN, RIGHT_QUEEN};

static const UpKernel kernel;
#define GAME ((UpBitGame){&kernel, .n_planes = 3})

static void moves_from(const UpGrid *grid, UpSide side, guint from, UpGridMoveFunc emit,
                       gpointer data) {
  for (guint way = 0; grid->cells[from] == queens[side] && way < UP_N_KING_STEPS; way++)
    for (guint to = from; up_grid_step(grid, up_steps[way], &to) && grid->cells[to] == EMPTY;)
      for (guint aim = 0; aim < UP_N_KING_STEPS; aim++)
        for (guint arrow = to; up_grid_step(grid, up_steps[aim], &arrow) &&
                               (grid->cells[arrow] == EMPTY || arrow == from);)
          emit(&(UpGridMove){3, {from, to, arrow}, {EMPTY, queens[side], BLOCKED}}, data);
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  static const UpConnection connection = {1 << EMPTY | 1 << LEFT_QUEEN | 1 << RIGHT_QUEEN,
                                          UP_N_KING_STEPS,
                                          {1 << EMPTY, 1 << LEFT_QUEEN | 1 << RIGHT_QUEEN}};

  return up_grid_label_connected(grid, &connection, labels);
}

/* A territory is a region with one player's queens. Each move blocks one cell, so it is worth at
 * most its empty cells; and just that, if some line of play fills them all. Such a line is sought
 * among short moves, blocking the most enclosed cells first. */
typedef struct {
  UpWorker *worker;
  UpGrid grid;
  guint8 queen;
  guint tries_left;
  guint16 *labels;
} Territory;

static guint count_open_neighbours(const UpGrid *grid, guint cell) {
  guint count = 0;

  for (guint way = 0; way < UP_N_KING_STEPS; way++) {
    guint next = cell;
    count += up_grid_step(grid, up_steps[way], &next) && grid->cells[next] != BLOCKED;
  }
  return count;
}

static bool has_lost_cell(Territory *territory) {
  label_regions(&territory->grid, territory->labels);
  for (guint cell = 0; cell < up_grid_n_cells(&territory->grid); cell++)
    if (territory->grid.cells[cell] == EMPTY && territory->labels[cell] == 0)
      return true;
  return false;
}

static bool can_fill(Territory *territory, guint n_empty);

/* The queen has stepped to `to`. */
static bool can_fill_by_arrow(Territory *territory, guint to, guint openness, guint n_empty) {
  UpGrid *grid = &territory->grid;

  for (guint aim = 0; aim < UP_N_KING_STEPS && territory->tries_left > 0; aim++) {
    guint arrow = to;
    if (!up_grid_step(grid, up_steps[aim], &arrow) || grid->cells[arrow] != EMPTY ||
        count_open_neighbours(grid, arrow) != openness)
      continue;

    up_worker_poll(territory->worker);
    territory->tries_left = territory->worker->halted ? 0 : territory->tries_left - 1;
    grid->cells[arrow] = BLOCKED;
    if (!has_lost_cell(territory) && can_fill(territory, n_empty - 1))
      return true;
    grid->cells[arrow] = EMPTY;
  }
  return false;
}

static bool can_fill(Territory *territory, guint n_empty) {
  UpGrid *grid = &territory->grid;

  for (guint openness = 1; n_empty > 0 && openness <= UP_N_KING_STEPS; openness++)
    for (guint from = 0; from < up_grid_n_cells(grid) && territory->tries_left > 0; from++)
      for (guint way = 0; grid->cells[from] == territory->queen && way < UP_N_KING_STEPS; way++) {
        guint to = from;
        if (!up_grid_step(grid, up_steps[way], &to) || grid->cells[to] != EMPTY)
          continue;

        grid->cells[from] = EMPTY;
        grid->cells[to] = territory->queen;
        if (can_fill_by_arrow(territory, to, openness, n_empty))
          return true;
        grid->cells[from] = territory->queen;
        grid->cells[to] = EMPTY;
      }
  return n_empty == 0;
}

static bool territory_value(UpWorker *worker, const UpGrid *region, gint32 *value) {
  guint counts[BLOCKED + 1] = {0};

  for (guint cell = 0; cell < up_grid_n_cells(region); cell++)
    counts[region->cells[cell]]++;
  if (counts[LEFT_QUEEN] > 0 && counts[RIGHT_QUEEN] > 0)
    return false;

  guint8 cells[UP_LIMIT_GRID_CELLS];
  g_autofree guint16 *labels = g_new0(guint16, up_grid_n_cells(region));
  Territory territory = {
      .worker = worker,
      .grid = {region->rows, region->columns, cells},
      .queen = counts[LEFT_QUEEN] > 0 ? LEFT_QUEEN : RIGHT_QUEEN,
      .tries_left = FILL_TRIES_PER_CELL * counts[EMPTY],
      .labels = labels,
  };
  memcpy(cells, region->cells, up_grid_n_cells(region));

  *value = (territory.queen == LEFT_QUEEN ? 1 : -1) * (gint32)counts[EMPTY];
  return can_fill(&territory, counts[EMPTY]);
}

static bool pack(const UpGrid *region, UpParts *parts) {
  gint32 value = 0;

  if (up_bits_pack(parts, GAME, region, BLOCKED, queens))
    return true;
  if (!territory_value(parts->worker, region, &value))
    return false;
  up_parts_add_integer(parts, value);
  return true;
}

UP_ALWAYS_INLINE guint64 empty_cells(UpBitboard board) {
  return board.cells & ~(board.pieces[UP_LEFT] | board.pieces[UP_RIGHT]);
}

UP_ALWAYS_INLINE guint64 ray(guint64 from, guint64 empty, UpStep step, guint layout) {
  guint64 reached = 0;

  while ((from = up_bits_step(from, step, layout) & empty) != 0)
    reached |= from;
  return reached;
}

/* The empty cells that any of `from` sees in a straight line. */
UP_ALWAYS_INLINE guint64 in_sight(guint64 from, guint64 empty, guint layout) {
  return ray(from, empty, (UpStep){-1, -1}, layout) | ray(from, empty, (UpStep){-1, 0}, layout) |
         ray(from, empty, (UpStep){-1, 1}, layout) | ray(from, empty, (UpStep){0, -1}, layout) |
         ray(from, empty, (UpStep){0, 1}, layout) | ray(from, empty, (UpStep){1, -1}, layout) |
         ray(from, empty, (UpStep){1, 0}, layout) | ray(from, empty, (UpStep){1, 1}, layout);
}

UP_ALWAYS_INLINE void add_regions(UpParts *parts, UpBitboard board, guint layout) {
  const guint64 all_queens = board.pieces[UP_LEFT] | board.pieces[UP_RIGHT];

  while ((board.cells & all_queens) != 0) {
    const guint64 region =
        up_bits_flood(up_bits_lowest(board.cells & all_queens), board.cells, true, layout);

    board.cells ^= region;
    if ((region & ~all_queens) != 0)
      up_bits_add(
          parts, GAME,
          (UpBitboard){region, {region & board.pieces[UP_LEFT], region & board.pieces[UP_RIGHT]}},
          false, layout);
  }
}

UP_ALWAYS_INLINE void expand_in(UpBitboard board, UpSide side, UpParts *options, guint layout) {
  const guint64 empty = empty_cells(board);

  for (guint64 movers = board.pieces[side]; movers != 0; movers &= movers - 1) {
    const guint64 from = up_bits_lowest(movers);

    for (guint64 targets = in_sight(from, empty, layout); targets != 0; targets &= targets - 1) {
      const guint64 to = up_bits_lowest(targets);
      UpBitboard after = board;

      after.pieces[side] ^= from | to;
      for (guint64 arrows = in_sight(to, empty ^ from ^ to, layout);
           arrows != 0 && up_parts_begin_option(options); arrows &= arrows - 1) {
        after.cells = board.cells ^ up_bits_lowest(arrows);
        add_regions(options, after, layout);
      }
    }
  }
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const UpBitboard board = up_bitboard_of(GAME, part);

  if (part->variant == UP_LAYOUT_SQUARE)
    expand_in(board, side, options, UP_LAYOUT_SQUARE);
  else
    expand_in(board, side, options, part->variant);
}

static bool is_territory(UpBitboard board) {
  return board.pieces[UP_LEFT] == 0 || board.pieces[UP_RIGHT] == 0;
}

/* Nobody has more moves than there are empty cells. The guess gives each cell to whoever's queens
 * reach it in fewer moves. */
static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const UpBitboard board = up_bitboard_of(GAME, part);
  const guint64 empty = empty_cells(board);
  const gint32 n_empty = (gint32)up_bits_count(empty);
  guint64 left = board.pieces[UP_LEFT];
  guint64 right = board.pieces[UP_RIGHT];
  gint32 lead = 0;

  for (guint64 open = empty; (left | right) != 0; open &= ~(left | right)) {
    left = in_sight(left, empty, part->variant) & open;
    right = in_sight(right, empty, part->variant) & open;
    lead += (gint32)up_bits_count(left) - (gint32)up_bits_count(right);
  }
  return (UpAssessment){
      .lower = -n_empty,
      .upper = n_empty,
      .merit = lead * UP_MERIT_OF_A_MOVE,
      .is_small = n_empty <= MOST_SMALL_EMPTY || is_territory(board),
  };
}

static bool closed_value(UpWorker *worker, const UpPart *part, UpValue *value) {
  const UpBitboard board = up_bitboard_of(GAME, part);
  guint8 cells[64];
  gint32 integer = 0;

  if (!is_territory(board))
    return false;
  for (guint cell = 0; cell < G_N_ELEMENTS(cells); cell++)
    cells[cell] = board.pieces[UP_LEFT] >> cell & 1    ? LEFT_QUEEN
                  : board.pieces[UP_RIGHT] >> cell & 1 ? RIGHT_QUEEN
                  : board.cells >> cell & 1            ? EMPTY
                                                       : BLOCKED;

  const guint rows = ((63 - (guint)__builtin_clzll(board.cells)) >> part->variant) + 1;
  if (!territory_value(worker, &(UpGrid){rows, 1U << part->variant, cells}, &integer))
    return false;
  *value = up_value_integer(worker, integer);
  return true;
}

static const UpKernel kernel = {.expand = expand, .assess = assess, .closed_value = closed_value};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [LEFT_QUEEN] = {'x', UP_LEFT_ALIASES, N_("Left’s amazon"), UP_LOOK_QUEEN, UP_LEFT},
    [RIGHT_QUEEN] = {'o', UP_RIGHT_ALIASES, N_("Right’s amazon"), UP_LOOK_QUEEN, UP_RIGHT},
    [BLOCKED] = {'#', UP_BLOCKED_ALIASES, N_("Blocked"), UP_LOOK_BLOCKED, UP_LEFT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = BLOCKED,
    .style = UP_MOVES_SLIDE,
    .negation = UP_GRID_SWAP_OWNERS,
    .symmetries = UP_GRID_TRANSPOSE | UP_GRID_MIRROR | UP_GRID_FLIP,
    .moves_from = moves_from,
    .label_regions = label_regions,
    .filler = BLOCKED,
    .pack = pack,
};

const UpRuleset up_amazons = {
    .name = "Amazons",
    .usage = "Amazons(\"x.|#o\")",
    .title = N_("Amazons"),
    .rules = N_("Move your amazon like a chess queen. Then she shoots an arrow the same way, which "
                "blocks the cell where it lands. Left is solid blue, and Right is red."),
    .example = "x..#|.#..|#..o",
    UP_GRID_RULESET(rules),
};
