/* NoGo: Go in which no stone may be captured. A group is a connected set of one player's stones,
 * and its liberties are the empty cells beside it.
 *
 * Whether a move is legal depends on the empty cells and the groups beside it, and on those groups'
 * liberties. So two stones of different colours do not join regions by touching. */

#include "engine/games/bitboard.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  LEFT_STONE,
  RIGHT_STONE,
  BLOCKED,
};

enum {
  MOST_SMALL_GAPS = 6
};

static const guint8 stones[2] = {LEFT_STONE, RIGHT_STONE};

static const UpKernel kernel;
#define GAME ((UpBitGame){&kernel, .n_planes = 3})

static bool is_stone(guint8 kind) {
  return kind == LEFT_STONE || kind == RIGHT_STONE;
}

static bool are_joined(guint8 a, guint8 b) {
  return a != BLOCKED && b != BLOCKED && (a == b || a == EMPTY || b == EMPTY);
}

/* Whether the group of a `stone` at `start` has a liberty, other than `start` and `filled`. */
static bool has_liberty(const UpGrid *grid, guint start, guint8 stone, guint filled) {
  guint16 group[UP_LIMIT_GRID_CELLS];
  bool seen[UP_LIMIT_GRID_CELLS];

  memset(seen, 0, up_grid_n_cells(grid));
  seen[start] = seen[filled] = true;
  group[0] = (guint16)start;
  for (guint i = 0, count = 1; i < count; i++)
    for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
      guint next = group[i];

      if (!up_grid_step(grid, up_steps[step], &next) || seen[next])
        continue;
      if (grid->cells[next] == EMPTY)
        return true;
      seen[next] = true;
      if (grid->cells[next] == stone)
        group[count++] = (guint16)next;
    }
  return false;
}

/* Breath spreads from the empty cells into each group beside them, so this visits a cell once. */
static bool check(const UpGrid *grid, GError **error) {
  guint16 reached[UP_LIMIT_GRID_CELLS];
  bool breathes[UP_LIMIT_GRID_CELLS] = {false};
  guint count = 0;

  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++)
    if (grid->cells[cell] == EMPTY)
      reached[count++] = (guint16)cell;
  for (guint i = 0; i < count; i++)
    for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
      guint next = reached[i];

      if (up_grid_step(grid, up_steps[step], &next) && is_stone(grid->cells[next]) &&
          !breathes[next] && are_joined(grid->cells[reached[i]], grid->cells[next])) {
        breathes[next] = true;
        reached[count++] = (guint16)next;
      }
    }

  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++) {
    if (is_stone(grid->cells[cell]) && !breathes[cell]) {
      g_autofree char *name = up_grid_cell_name(grid, cell);

      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("the group at %s would have no liberty, which NoGo forbids"), name);
      return false;
    }
  }
  return true;
}

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  const guint8 enemy = stones[up_opponent(side)];

  if (grid->cells[cell] != EMPTY || !has_liberty(grid, cell, stones[side], cell))
    return;
  for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
    guint next = cell;

    if (up_grid_step(grid, up_steps[step], &next) && grid->cells[next] == enemy &&
        !has_liberty(grid, next, enemy, cell))
      return;
  }
  emit(&(UpGridMove){1, {cell}, {stones[side]}}, data);
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  guint8 links[UP_LIMIT_GRID_CELLS] = {0};

  for (guint cell = 0; cell < up_grid_n_cells(grid); cell++)
    for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
      guint next = cell;

      if (up_grid_step(grid, up_steps[step], &next) &&
          are_joined(grid->cells[cell], grid->cells[next]))
        links[cell] |= 1U << step;
    }
  return up_grid_label_linked(grid, links, labels);
}

static bool pack(const UpGrid *region, UpParts *parts) {
  return up_bits_pack(parts, GAME, region, BLOCKED, stones);
}

UP_ALWAYS_INLINE bool is_several(guint64 cells) {
  return (cells & (cells - 1)) != 0;
}

/* Where each side can play. */
UP_ALWAYS_INLINE void find_moves(UpBitboard board, guint64 moves[2], guint layout) {
  const guint64 gaps = up_bitboard_vacant(board);
  guint64 last_liberties[2] = {0, 0};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    moves[side] = gaps & up_bits_neighbours(gaps, layout);
    for (guint64 rest = board.pieces[side]; rest != 0;) {
      const guint64 group = up_bits_flood(up_bits_lowest(rest), rest, false, layout);
      const guint64 liberties = gaps & up_bits_neighbours(group, layout);

      rest ^= group;
      *(is_several(liberties) ? &moves[side] : &last_liberties[side]) |= liberties;
    }
  }
  moves[UP_LEFT] &= ~last_liberties[UP_RIGHT];
  moves[UP_RIGHT] &= ~last_liberties[UP_LEFT];
}

/* The cells that are joined to `seed`. */
UP_ALWAYS_INLINE guint64 flood(UpBitboard board, guint64 seed, guint layout) {
  const guint64 not_left = board.cells & ~board.pieces[UP_LEFT];
  const guint64 not_right = board.cells & ~board.pieces[UP_RIGHT];

  for (;;) {
    const guint64 grown = seed | (up_bits_neighbours(seed & not_left, layout) & not_left) |
                          (up_bits_neighbours(seed & not_right, layout) & not_right);

    if (grown == seed || grown == board.cells)
      return grown;
    seed = grown;
  }
}

/* A stone with no empty neighbour gives its group no liberty, and never gains a neighbour. If it
 * has just one in its group it holds nothing together either, so it need not be there. */
UP_ALWAYS_INLINE guint64 trim(guint64 own, guint64 beside_gaps, guint layout) {
  for (guint64 before = 0; own != before;) {
    const guint64 north = up_bits_north(own, layout);
    const guint64 south = up_bits_south(own, layout);
    const guint64 east = up_bits_east(own, layout);
    const guint64 west = up_bits_west(own, layout);

    before = own;
    own &= beside_gaps | (north & south) | (east & west) | ((north | south) & (east | west));
  }
  return own;
}

/* In a region of one row, a group acts as a single stone does. */
UP_ALWAYS_INLINE UpBitboard shorten_groups(UpBitboard row) {
  for (;;) {
    guint64 *own = row.pieces;
    const guint64 repeats =
        (own[UP_LEFT] & own[UP_LEFT] >> 1) | (own[UP_RIGHT] & own[UP_RIGHT] >> 1);
    const guint64 before = up_bits_lowest(repeats) - 1;

    if (repeats == 0)
      return row;
    row.cells &= row.cells >> 1;
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
      own[side] = (own[side] & before) | (own[side] >> 1 & ~before);
  }
}

/* Nobody can fill the last empty cell of a region. */
UP_ALWAYS_INLINE void add_regions(UpParts *parts, UpBitboard board, guint layout) {
  guint64 gaps = up_bitboard_vacant(board);
  const guint64 beside_gaps = up_bits_neighbours(gaps, layout);

  board = up_bitboard_within(board, gaps | trim(board.pieces[UP_LEFT], beside_gaps, layout) |
                                        trim(board.pieces[UP_RIGHT], beside_gaps, layout));
  while (is_several(gaps)) {
    const guint64 cells = flood(board, up_bits_lowest(gaps), layout);
    const UpBitboard region = up_bitboard_within(board, cells);
    const bool is_row = (cells & up_bits_south(cells, layout)) == 0;

    if (is_several(gaps & cells))
      up_bits_add(parts, GAME, is_row ? shorten_groups(region) : region, false, layout);
    gaps &= ~cells;
  }
}

UP_ALWAYS_INLINE void expand_in(UpBitboard board, UpSide side, UpParts *options, guint layout) {
  guint64 moves[2];

  find_moves(board, moves, layout);
  for (guint64 rest = moves[side]; rest != 0 && up_parts_begin_option(options); rest &= rest - 1) {
    UpBitboard after = board;

    after.pieces[side] |= up_bits_lowest(rest);
    add_regions(options, after, layout);
  }
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const UpBitboard board = up_bitboard_of(GAME, part);

  if (part->variant == UP_LAYOUT_SQUARE)
    expand_in(board, side, options, UP_LAYOUT_SQUARE);
  else
    expand_in(board, side, options, part->variant);
}

/* A cell is forbidden because of groups whose only liberty it is, which cannot change while it is
 * empty, or because it is walled in. So a player never gains a cell to play on. */
static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const UpBitboard board = up_bitboard_of(GAME, part);
  guint64 moves[2];

  find_moves(board, moves, part->variant);
  const gint32 left = (gint32)up_bits_count(moves[UP_LEFT]);
  const gint32 right = (gint32)up_bits_count(moves[UP_RIGHT]);

  return (UpAssessment){
      .lower = -right,
      .upper = left,
      .merit = (left - right) * (UP_MERIT_OF_A_MOVE / 2),
      .size = left + right,
      .is_small = up_bits_count(up_bitboard_vacant(board)) <= MOST_SMALL_GAPS,
  };
}

static const UpKernel kernel = {.expand = expand, .assess = assess};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [LEFT_STONE] = {'x', UP_LEFT_ALIASES, N_("Left’s stone"), UP_LOOK_STONE, UP_LEFT},
    [RIGHT_STONE] = {'o', UP_RIGHT_ALIASES, N_("Right’s stone"), UP_LOOK_STONE, UP_RIGHT},
    [BLOCKED] = {'#', UP_BLOCKED_ALIASES, N_("Blocked"), UP_LOOK_BLOCKED, UP_LEFT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = LEFT_STONE,
    .filler = BLOCKED,
    .style = UP_MOVES_PLACE,
    .sized = true,
    .negation = UP_GRID_SWAP_OWNERS,
    .symmetries = UP_GRID_TRANSPOSE | UP_GRID_MIRROR | UP_GRID_FLIP,
    .moves_from = moves_from,
    .check = check,
    .label_regions = label_regions,
    .pack = pack,
};

const UpRuleset up_nogo = {
    .name = "NoGo",
    .usage = "NoGo(rows, columns) or NoGo(\"x.|.o\")",
    .title = N_("NoGo"),
    .rules = N_("Place a stone, so that every group of touching stones of one colour still has an "
                "empty cell beside it. Left has the solid blue stones, and Right the red."),
    .example = ".x.o|xo..|..x.",
    UP_GRID_RULESET(rules),
};
