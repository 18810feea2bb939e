/* Konane, from Hawaii. A move may be several jumps, all by one stone and in one direction. */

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
  MOST_SMALL_STONES = 8
};

static const guint8 stones[2] = {LEFT_STONE, RIGHT_STONE};

static const UpKernel kernel;
#define GAME ((UpBitGame){&kernel, .n_planes = 3})

static bool step_onto(const UpGrid *grid, UpStep step, guint8 kind, guint *cell) {
  return up_grid_step(grid, step, cell) && grid->cells[*cell] == kind;
}

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  for (guint i = 0; grid->cells[cell] == stones[side] && i < UP_N_ROOK_STEPS; i++)
    for (guint to = cell; step_onto(grid, up_steps[i], stones[up_opponent(side)], &to) &&
                          step_onto(grid, up_steps[i], EMPTY, &to);)
      emit(&(UpGridMove){2, {cell, to}, {EMPTY, stones[side]}}, data);
}

static void side_effects(UpGrid *grid, G_GNUC_UNUSED UpSide side, const UpGridMove *move) {
  const guint first = MIN(move->cells[0], move->cells[1]);
  const guint last = MAX(move->cells[0], move->cells[1]);
  const guint stride = last - first < grid->columns ? 1 : grid->columns;

  for (guint cell = first; cell < last; cell += stride)
    grid->cells[cell] = EMPTY;
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  static const UpLineRule jumps[] = {
      {{LEFT_STONE, RIGHT_STONE, EMPTY}, {EMPTY, EMPTY, LEFT_STONE}},
      {{RIGHT_STONE, LEFT_STONE, EMPTY}, {EMPTY, EMPTY, RIGHT_STONE}},
  };

  return up_grid_label_rewritten(grid, jumps, G_N_ELEMENTS(jumps), labels);
}

static bool pack(const UpGrid *region, UpParts *parts) {
  return up_bits_pack(parts, GAME, region, BLOCKED, stones);
}

/* The prey that a hunter can jump over, into a gap. */
UP_ALWAYS_INLINE UpBitLines find_jumps(guint64 hunters, guint64 prey, guint64 gaps,
                                       guint64 *landings, guint layout) {
  const guint64 north = prey & up_bits_north(hunters, layout) & up_bits_south(gaps, layout);
  const guint64 south = prey & up_bits_south(hunters, layout) & up_bits_north(gaps, layout);
  const guint64 east = prey & up_bits_east(hunters, layout) & up_bits_west(gaps, layout);
  const guint64 west = prey & up_bits_west(hunters, layout) & up_bits_east(gaps, layout);

  *landings = up_bits_north(north, layout) | up_bits_south(south, layout) |
              up_bits_east(east, layout) | up_bits_west(west, layout);
  return (UpBitLines){north | south, east | west};
}

/* What label_regions() does, in words. */
UP_ALWAYS_INLINE void add_regions(UpParts *parts, UpBitboard board, guint layout) {
  guint64 held[2] = {board.pieces[UP_LEFT], board.pieces[UP_RIGHT]};
  guint64 gaps = up_bitboard_vacant(board);
  UpBitLines lines = {0, 0};

  for (guint64 gained = 1; gained != 0;) {
    gained = 0;
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      guint64 landings = 0;
      const UpBitLines jumps =
          find_jumps(held[side], held[up_opponent(side)], gaps, &landings, layout);
      const guint64 touched = jumps.upright | up_bits_upright(jumps.upright, layout) | jumps.level |
                              up_bits_sideways(jumps.level, layout);

      gained |= (landings & ~held[side]) | (touched & ~gaps);
      held[side] |= landings;
      gaps |= touched;
      lines = (UpBitLines){lines.upright | jumps.upright, lines.level | jumps.level};
    }
  }
  while ((lines.upright | lines.level) != 0)
    up_bits_add(parts, GAME, up_bitboard_within(board, up_bits_take_lines(&lines, layout)), false,
                layout);
}

UP_ALWAYS_INLINE void add_jumps(UpBitboard board, UpSide side, UpStep step, UpParts *options,
                                guint layout) {
  const UpStep back = {-step.down, -step.right};
  const guint64 prey =
      board.pieces[up_opponent(side)] & up_bits_step(up_bitboard_vacant(board), back, layout);

  for (guint64 movers = board.pieces[side] & up_bits_step(prey, back, layout); movers != 0;
       movers &= movers - 1) {
    UpBitboard after = board;
    guint64 at = up_bits_lowest(movers);

    for (guint64 over = up_bits_step(at, step, layout);
         (over & prey) != 0 && up_parts_begin_option(options);
         over = up_bits_step(at, step, layout)) {
      after.pieces[up_opponent(side)] ^= over;
      after.pieces[side] ^= at;
      at = up_bits_step(over, step, layout);
      after.pieces[side] ^= at;
      add_regions(options, after, layout);
    }
  }
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const UpBitboard board = up_bitboard_of(GAME, part);

  for (guint i = 0; i < UP_N_ROOK_STEPS; i++)
    if (part->variant == UP_LAYOUT_SQUARE)
      add_jumps(board, side, up_steps[i], options, UP_LAYOUT_SQUARE);
    else
      add_jumps(board, side, up_steps[i], options, part->variant);
}

/* Each move captures, so a player has no more moves than the other has stones. */
static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const UpBitboard board = up_bitboard_of(GAME, part);
  gint32 n_stones[2];
  gint32 n_landings[2];

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    guint64 landings = 0;

    find_jumps(board.pieces[side], board.pieces[up_opponent(side)], up_bitboard_vacant(board),
               &landings, part->variant);
    n_stones[side] = (gint32)up_bits_count(board.pieces[side]);
    n_landings[side] = (gint32)up_bits_count(landings);
  }
  return (UpAssessment){
      .lower = -n_stones[UP_LEFT],
      .upper = n_stones[UP_RIGHT],
      .merit = (n_landings[UP_LEFT] - n_landings[UP_RIGHT]) * (UP_MERIT_OF_A_MOVE / 2),
      .size = n_landings[UP_LEFT] + n_landings[UP_RIGHT],
      .is_small = n_stones[UP_LEFT] + n_stones[UP_RIGHT] <= MOST_SMALL_STONES,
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
    .style = UP_MOVES_SLIDE,
    .negation = UP_GRID_SWAP_OWNERS,
    .symmetries = UP_GRID_TRANSPOSE | UP_GRID_MIRROR | UP_GRID_FLIP,
    .moves_from = moves_from,
    .side_effects = side_effects,
    .label_regions = label_regions,
    .pack = pack,
};

const UpRuleset up_konane = {
    .name = "Konane",
    .usage = "Konane(\"xo.o.|.x...\")",
    .title = N_("Konane"),
    .rules = N_("Jump over an enemy stone to an empty cell, and capture it. You may go on jumping "
                "in a straight line. Left has the solid blue stones, and Right the red."),
    .example = "xo.o.|.xox.|..x..",
    UP_GRID_RULESET(rules),
};
