/* Fission. */

#include "engine/games/bitboard.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  STONE,
  BLOCKED,
};

enum {
  MOST_SMALL_CELLS = 12
};

/* A bitboard's two kinds of piece are the stones and the empty cells. */
enum {
  STONES,
  GAPS,
};

static const UpKernel kernel;
#define GAME ((UpBitGame){&kernel, .n_planes = 2, .by_direction = true})

static bool find_ends(const UpGrid *grid, UpSide side, guint cell, guint ends[2]) {
  const int down = side == UP_LEFT;

  ends[0] = ends[1] = cell;
  return up_grid_step(grid, (UpStep){-down, down - 1}, &ends[0]) &&
         up_grid_step(grid, (UpStep){down, 1 - down}, &ends[1]);
}

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  guint ends[2];

  if (grid->cells[cell] == STONE && find_ends(grid, side, cell, ends) &&
      grid->cells[ends[0]] == EMPTY && grid->cells[ends[1]] == EMPTY)
    emit(&(UpGridMove){1, {cell}, {EMPTY}}, data);
}

static void side_effects(UpGrid *grid, UpSide side, const UpGridMove *move) {
  guint ends[2];

  find_ends(grid, side, move->cells[0], ends);
  grid->cells[ends[0]] = grid->cells[ends[1]] = STONE;
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  static const UpLineRule split = {{EMPTY, STONE, EMPTY}, {STONE, EMPTY, STONE}};

  return up_grid_label_rewritten(grid, &split, 1, labels);
}

static bool pack(const UpGrid *region, UpParts *parts) {
  return up_bits_pack(parts, GAME, region, BLOCKED, (const guint8[]){STONE, EMPTY});
}

/* The stones that Left and Right can split. */
UP_ALWAYS_INLINE UpBitLines find_splits(guint64 stones, guint64 gaps, guint layout) {
  return (UpBitLines){stones & up_bits_north(gaps, layout) & up_bits_south(gaps, layout),
                      stones & up_bits_east(gaps, layout) & up_bits_west(gaps, layout)};
}

/* What label_regions() does, in words. */
UP_ALWAYS_INLINE void add_regions(UpParts *parts, UpBitboard board, guint layout) {
  guint64 stones = board.pieces[STONES];
  guint64 gaps = board.pieces[GAPS];
  UpBitLines lines = {0, 0};

  for (;;) {
    const UpBitLines more = find_splits(stones, gaps, layout);

    if (more.upright == lines.upright && more.level == lines.level)
      break;
    lines = more;
    stones |= up_bits_upright(lines.upright, layout) | up_bits_sideways(lines.level, layout);
    gaps |= lines.upright | lines.level;
  }
  while ((lines.upright | lines.level) != 0)
    up_bits_add(parts, GAME, up_bitboard_within(board, up_bits_take_lines(&lines, layout)), false,
                layout);
}

UP_ALWAYS_INLINE void expand_in(UpBitboard board, UpSide side, UpParts *options, guint layout) {
  const UpBitLines splits = find_splits(board.pieces[STONES], board.pieces[GAPS], layout);

  for (guint64 movers = side == UP_LEFT ? splits.upright : splits.level;
       movers != 0 && up_parts_begin_option(options); movers &= movers - 1) {
    const guint64 stone = up_bits_lowest(movers);
    const guint64 line = stone | (side == UP_LEFT ? up_bits_upright(stone, layout)
                                                  : up_bits_sideways(stone, layout));

    add_regions(options,
                (UpBitboard){board.cells, {board.pieces[STONES] ^ line, board.pieces[GAPS] ^ line}},
                layout);
  }
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const UpBitboard board = up_bitboard_of(GAME, part);

  if (part->variant == UP_LAYOUT_SQUARE)
    expand_in(board, side, options, UP_LAYOUT_SQUARE);
  else
    expand_in(board, side, options, part->variant);
}

/* Each move leaves one empty cell fewer, which bounds the length of the game. */
static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const UpBitboard board = up_bitboard_of(GAME, part);
  const UpBitLines splits = find_splits(board.pieces[STONES], board.pieces[GAPS], part->variant);
  const gint32 n_gaps = (gint32)up_bits_count(board.pieces[GAPS]);
  const gint32 lead = (gint32)up_bits_count(splits.upright) - (gint32)up_bits_count(splits.level);

  return (UpAssessment){
      .lower = -n_gaps,
      .upper = n_gaps,
      .merit = lead * (UP_MERIT_OF_A_MOVE / 2),
      .size = n_gaps,
      .is_small = up_bits_count(board.cells) <= MOST_SMALL_CELLS,
  };
}

static const UpKernel kernel = {.expand = expand, .assess = assess};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [STONE] = {'x', "XoO*●", N_("Stone"), UP_LOOK_NEUTRAL_STONE, UP_LEFT},
    [BLOCKED] = {'#', UP_BLOCKED_ALIASES, N_("Blocked"), UP_LOOK_BLOCKED, UP_LEFT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = STONE,
    .filler = BLOCKED,
    .style = UP_MOVES_SPLIT,
    .negation = UP_GRID_TRANSPOSE,
    .symmetries = UP_GRID_MIRROR | UP_GRID_FLIP,
    .moves_from = moves_from,
    .side_effects = side_effects,
    .label_regions = label_regions,
    .pack = pack,
};

const UpRuleset up_fission = {
    .name = "Fission",
    .usage = "Fission(\"...|.x.|...\")",
    .title = N_("Fission"),
    .rules = N_("Split a stone in two, onto the empty cells on both sides of it. Left splits "
                "vertically, and Right horizontally."),
    .example = ".....|.x...|...x.|.....",
    UP_GRID_RULESET(rules),
};
