/* Clobber (Michael Albert, J. P. Grossman and Richard Nowakowski). */

#include "engine/games/bitboard.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  LEFT_STONE,
  RIGHT_STONE,
};

enum {
  MOST_SMALL_STONES = 8
};

static const guint8 stones[2] = {LEFT_STONE, RIGHT_STONE};

static const UpKernel kernel;
#define GAME ((UpBitGame){&kernel, .n_planes = 2})

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  for (guint step = 0; grid->cells[cell] == stones[side] && step < UP_N_ROOK_STEPS; step++) {
    guint target = cell;

    if (up_grid_step(grid, up_steps[step], &target) &&
        grid->cells[target] == stones[up_opponent(side)])
      emit(&(UpGridMove){2, {cell, target}, {EMPTY, stones[side]}}, data);
  }
}

/* An empty cell stays empty, so only touching stones ever meet. */
static guint label_regions(const UpGrid *grid, guint16 *labels) {
  static const UpConnection connection = {
      1 << LEFT_STONE | 1 << RIGHT_STONE, UP_N_ROOK_STEPS, {1 << LEFT_STONE, 1 << RIGHT_STONE}};

  return up_grid_label_connected(grid, &connection, labels);
}

static bool pack(const UpGrid *region, UpParts *parts) {
  return up_bits_pack(parts, GAME, region, EMPTY, stones);
}

UP_ALWAYS_INLINE void add_groups(UpParts *parts, guint64 cells, guint64 left, guint layout) {
  guint64 seeds = left & up_bits_neighbours(cells ^ left, layout);

  while (seeds != 0) {
    const guint64 group = up_bits_flood(up_bits_lowest(seeds), cells, false, layout);

    seeds &= ~group;
    cells ^= group;
    up_bits_add(parts, GAME, (UpBitboard){group, {group & left, group & ~left}}, false, layout);
  }
}

UP_ALWAYS_INLINE void expand_in(UpBitboard board, UpSide side, UpParts *options, guint layout) {
  const guint64 enemies = board.pieces[up_opponent(side)];

  for (guint64 movers = board.pieces[side] & up_bits_neighbours(enemies, layout); movers != 0;
       movers &= movers - 1) {
    const guint64 from = up_bits_lowest(movers);
    const guint64 cells = board.cells ^ from;

    for (guint64 targets = up_bits_neighbours(from, layout) & enemies;
         targets != 0 && up_parts_begin_option(options); targets &= targets - 1)
      add_groups(options, cells, (board.pieces[UP_LEFT] ^ up_bits_lowest(targets)) & cells, layout);
  }
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const UpBitboard board = up_bitboard_of(GAME, part);

  if (part->variant == UP_LAYOUT_SQUARE)
    expand_in(board, side, options, UP_LAYOUT_SQUARE);
  else
    expand_in(board, side, options, part->variant);
}

/* Whenever one player can move so can the other, so the value lies between -1 and 1. */
static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const UpBitboard board = up_bitboard_of(GAME, part);
  const guint64 left = board.pieces[UP_LEFT];
  const guint64 right = board.pieces[UP_RIGHT];
  const gint32 left_in_touch =
      (gint32)up_bits_count(left & up_bits_neighbours(right, part->variant));
  const gint32 right_in_touch =
      (gint32)up_bits_count(right & up_bits_neighbours(left, part->variant));

  return (UpAssessment){
      .lower = -1,
      .upper = 1,
      .size = left_in_touch + right_in_touch + (gint32)up_bits_count(board.cells),
      .is_small = up_bits_count(board.cells) <= MOST_SMALL_STONES,
  };
}

static const UpKernel kernel = {.expand = expand, .assess = assess};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES "#", N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [LEFT_STONE] = {'x', UP_LEFT_ALIASES, N_("Left’s stone"), UP_LOOK_STONE, UP_LEFT},
    [RIGHT_STONE] = {'o', UP_RIGHT_ALIASES, N_("Right’s stone"), UP_LOOK_STONE, UP_RIGHT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = LEFT_STONE,
    .style = UP_MOVES_SLIDE,
    .negation = UP_GRID_SWAP_OWNERS,
    .symmetries = UP_GRID_TRANSPOSE | UP_GRID_MIRROR | UP_GRID_FLIP,
    .moves_from = moves_from,
    .label_regions = label_regions,
    .filler = EMPTY,
    .pack = pack,
};

const UpRuleset up_clobber = {
    .name = "Clobber",
    .usage = "Clobber(\"xo|o.\")",
    .title = N_("Clobber"),
    .rules = N_("Move one of your stones onto an enemy stone beside it, which is removed. Left has "
                "the solid blue stones, and Right the red."),
    .example = "xxoxo",
    UP_GRID_RULESET(rules),
};
