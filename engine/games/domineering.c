/* Domineering (Göran Andersson). */

#include "engine/games/bitboard.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  BLOCKED,
};

enum {
  MOST_SMALL_CELLS = 14
};

static const UpKernel kernel;
#define GAME ((UpBitGame){&kernel, .n_planes = 1, .by_direction = true})

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  guint other = cell;

  if (grid->cells[cell] == EMPTY &&
      up_grid_step(grid, side == UP_LEFT ? (UpStep){1, 0} : (UpStep){0, 1}, &other) &&
      grid->cells[other] == EMPTY)
    emit(&(UpGridMove){2, {cell, other}, {BLOCKED, BLOCKED}}, data);
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  static const UpConnection connection = {1 << EMPTY, UP_N_ROOK_STEPS, {1 << EMPTY, 1 << EMPTY}};

  return up_grid_label_connected(grid, &connection, labels);
}

/* A straight line belongs to one player, who fits half its length into it. */
static bool pack(const UpGrid *region, UpParts *parts) {
  if (region->rows > 1 && region->columns > 1)
    return up_bits_pack(parts, GAME, region, BLOCKED, NULL);

  up_parts_add_integer(parts, (gint32)(region->rows / 2) - (gint32)(region->columns / 2));
  return true;
}

/* One step along a side's dominoes, and one step back. */

UP_ALWAYS_INLINE guint64 ahead(guint64 cells, UpSide side, guint layout) {
  return side == UP_LEFT ? up_bits_south(cells, layout) : up_bits_east(cells, layout);
}

UP_ALWAYS_INLINE guint64 behind(guint64 cells, UpSide side, guint layout) {
  return side == UP_LEFT ? up_bits_north(cells, layout) : up_bits_west(cells, layout);
}

/* The cells that some domino of this side could cover. */
UP_ALWAYS_INLINE guint64 usable(guint64 cells, UpSide side, guint layout) {
  return cells & (ahead(cells, side, layout) | behind(cells, side, layout));
}

UP_ALWAYS_INLINE void add_regions(UpParts *parts, guint64 cells, guint layout) {
  const guint64 for_left = usable(cells, UP_LEFT, layout);
  const guint64 for_right = usable(cells, UP_RIGHT, layout);

  for (cells = for_left | for_right; cells != 0;) {
    const guint64 region = up_bits_flood(up_bits_lowest(cells), cells, false, layout);

    cells ^= region;
    if ((region & for_right) == 0)
      up_parts_add_integer(parts, (gint32)up_bits_count(region) / 2);
    else if ((region & for_left) == 0)
      up_parts_add_integer(parts, -(gint32)up_bits_count(region) / 2);
    else
      up_bits_add(parts, GAME, (UpBitboard){.cells = region}, false, layout);
  }
}

/* The first cells of a side's moves, less some that are dominated.
 *
 * Let a, b, c start a line of the mover's, and let the opponent be unable to use c. Covering a and
 * b leaves c, which only the mover can use; covering b and c leaves a, which only the opponent can.
 * So the first move is at least as good. The same holds at the line's other end, provided that the
 * last move is itself kept, as in a line of three it might not be. */
UP_ALWAYS_INLINE guint64 useful_moves(guint64 cells, UpSide side, guint layout) {
  const guint64 moves = cells & behind(cells, side, layout);
  const guint64 safe = cells & ~usable(cells, up_opponent(side), layout);
  const guint64 first = moves & ~ahead(moves, side, layout);
  const guint64 last = moves & ~behind(moves, side, layout);
  const guint64 after_first = ahead(first, side, layout) & behind(safe, side, layout);
  const guint64 before_last = behind(last & ~after_first, side, layout) & safe;

  return moves & ~after_first & ~before_last;
}

UP_ALWAYS_INLINE void expand_in(guint64 cells, UpSide side, UpParts *options, guint layout) {
  for (guint64 moves = useful_moves(cells, side, layout);
       moves != 0 && up_parts_begin_option(options); moves &= moves - 1) {
    const guint64 first = up_bits_lowest(moves);

    add_regions(options, cells ^ first ^ ahead(first, side, layout), layout);
  }
}

/* Each layout gets a copy of the loop, in which its shifts and masks are constants. A single
 * row is a number, and never becomes a part. */
static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const guint64 cells = up_bitboard_of(GAME, part).cells;

  if (part->variant == UP_LAYOUT_SQUARE)
    expand_in(cells, side, options, UP_LAYOUT_SQUARE);
  else if (part->variant == UP_LAYOUT_FOUR_ROWS)
    expand_in(cells, side, options, UP_LAYOUT_FOUR_ROWS);
  else
    expand_in(cells, side, options, UP_LAYOUT_TWO_ROWS);
}

/* How many dominoes a side could place in these cells if left alone. */
UP_ALWAYS_INLINE gint32 room_for(guint64 cells, UpSide side, guint layout) {
  guint64 placed = 0;

  for (guint64 moves = 0; (moves = cells & behind(cells, side, layout)) != 0;) {
    const guint64 first = moves & ~ahead(moves, side, layout);

    placed |= first;
    cells &= ~(first | ahead(first, side, layout));
  }
  return (gint32)up_bits_count(placed);
}

/* Keeping Left to the cells that Right cannot use never helps her, and leaves two integers: her
 * safe moves, and all the room that Right has. That is the lower bound, and the upper is its
 * mirror. */
static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const guint64 cells = up_bitboard_of(GAME, part).cells;
  const guint layout = part->variant;
  const gint32 lower = room_for(cells & ~usable(cells, UP_RIGHT, layout), UP_LEFT, layout) -
                       room_for(cells, UP_RIGHT, layout);
  const gint32 upper = room_for(cells, UP_LEFT, layout) -
                       room_for(cells & ~usable(cells, UP_LEFT, layout), UP_RIGHT, layout);

  return (UpAssessment){
      .lower = lower,
      .upper = upper,
      .merit = (lower + upper) * (UP_MERIT_OF_A_MOVE / 2),
      .is_small = up_bits_count(cells) <= MOST_SMALL_CELLS,
  };
}

static const UpKernel kernel = {.expand = expand, .assess = assess};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [BLOCKED] = {'#', UP_BLOCKED_ALIASES, N_("Blocked"), UP_LOOK_BLOCKED, UP_LEFT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = BLOCKED,
    .style = UP_MOVES_COVER,
    .sized = true,
    .negation = UP_GRID_TRANSPOSE,
    .symmetries = UP_GRID_MIRROR | UP_GRID_FLIP,
    .moves_from = moves_from,
    .label_regions = label_regions,
    .filler = BLOCKED,
    .pack = pack,
};

const UpRuleset up_domineering = {
    .name = "Domineering",
    .usage = "Domineering(rows, columns), Domineering(\"..#|...\")",
    .title = N_("Domineering"),
    .rules =
        N_("Players lay dominoes on empty cells: Left upright, and Right across. Whoever cannot "
           "lay one loses."),
    .example = "....|....|....|....",
    UP_GRID_RULESET(rules),
};
