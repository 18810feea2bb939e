/* Toads and Frogs (Richard Guy).
 *
 * A cell is open if it is empty, or holds a creature that steps or hops to an open cell. Any other
 * creature never moves, and is never hopped over, because the one that would hop it stands where it
 * wants to step, and so is not open either. Each run of open cells is therefore a game by itself.
 */

#include "engine/games/bitboard.h"
#include "engine/games/games.h"

#include <glib/gi18n-lib.h>

enum {
  EMPTY = UP_CELL_EMPTY,
  TOAD,
  FROG,
};

enum {
  MOST_SMALL_CELLS = 12
};

static const guint8 creatures[2] = {TOAD, FROG};

static const UpKernel kernel;

/* The cell `distance` ahead of a side's creature, unless the strip ends before it. */
static bool look_ahead(const UpGrid *grid, UpSide side, guint cell, guint distance, guint *ahead) {
  *ahead = side == UP_LEFT ? cell + distance : cell - distance;
  return *ahead < grid->columns;
}

static bool can_hop(const UpGrid *grid, UpSide side, guint cell, guint *landing) {
  guint next = 0;

  return look_ahead(grid, side, cell, 2, landing) && look_ahead(grid, side, cell, 1, &next) &&
         grid->cells[next] == creatures[up_opponent(side)];
}

static void moves_from(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                       gpointer data) {
  guint to = 0;

  if (grid->cells[cell] == creatures[side] &&
      (can_hop(grid, side, cell, &to) || look_ahead(grid, side, cell, 1, &to)) &&
      grid->cells[to] == EMPTY)
    emit(&(UpGridMove){2, {cell, to}, {EMPTY, creatures[side]}}, data);
}

/* Opens one side's creatures, the foremost first. True if it opened any. */
static bool open_creatures(const UpGrid *grid, UpSide side, guint16 *is_open) {
  bool opened = false;

  for (guint i = 0; i < grid->columns; i++) {
    const guint cell = side == UP_LEFT ? grid->columns - 1 - i : i;
    guint to = 0;

    if (!is_open[cell] && grid->cells[cell] == creatures[side] &&
        ((look_ahead(grid, side, cell, 1, &to) && is_open[to]) ||
         (can_hop(grid, side, cell, &to) && is_open[to]))) {
      is_open[cell] = 1;
      opened = true;
    }
  }
  return opened;
}

static guint label_regions(const UpGrid *grid, guint16 *labels) {
  guint n_regions = 0;

  for (guint cell = 0; cell < grid->columns; cell++)
    labels[cell] = grid->cells[cell] == EMPTY;
  while (open_creatures(grid, UP_LEFT, labels) || open_creatures(grid, UP_RIGHT, labels))
    continue;

  for (guint cell = 0; cell < grid->columns; cell++)
    if (labels[cell] != 0) {
      n_regions += cell == 0 || labels[cell - 1] == 0;
      labels[cell] = (guint16)n_regions;
    }
  return n_regions;
}

/* A strip in words, with its left end at the lowest bit. Its length is the part's variant. */
typedef struct {
  guint64 toads;
  guint64 frogs;
} Strip;

static guint64 first_cells(guint length) {
  return G_MAXUINT64 >> (64 - length);
}

/* The steps that a side's creatures can take when there are no others: one for each empty cell
 * ahead of each. With others about it is still an upper bound, if their cells count as empty. */
static gint32 count_steps(guint64 own, UpSide side, guint length) {
  const gint32 count = (gint32)up_bits_count(own);
  gint32 distance = 0;

  for (; own != 0; own &= own - 1)
    distance += side == UP_LEFT ? (gint32)length - 1 - __builtin_ctzll(own) : __builtin_ctzll(own);
  return distance - count * (count - 1) / 2;
}

/* Turning the strip round and swapping the creatures negates it. */
static void add_run(UpParts *parts, Strip strip, guint length) {
  if (strip.toads == 0 || strip.frogs == 0) {
    up_parts_add_integer(parts, count_steps(strip.toads, UP_LEFT, length) -
                                    count_steps(strip.frogs, UP_RIGHT, length));
    return;
  }

  const Strip negative = {up_bits_reverse(strip.frogs, 0, UP_LAYOUT_LINE) >> (64 - length),
                          up_bits_reverse(strip.toads, 0, UP_LAYOUT_LINE) >> (64 - length)};
  const bool negated =
      negative.toads != strip.toads ? negative.toads < strip.toads : negative.frogs < strip.frogs;
  up_parts_add(parts, &kernel, length, negated, negated ? &negative : &strip,
               sizeof strip / sizeof(guint32));
}

static void add_runs(UpParts *parts, Strip strip, guint length) {
  guint64 open = first_cells(length) & ~(strip.toads | strip.frogs);

  for (guint64 before = 0; open != before;) {
    before = open;
    open |= (strip.toads & (open >> 1 | (strip.frogs >> 1 & open >> 2))) |
            (strip.frogs & (open << 1 | (strip.toads << 1 & open << 2)));
  }
  while (open != 0) {
    const guint64 run = open & ~(open + up_bits_lowest(open));
    const guint start = (guint)__builtin_ctzll(run);

    add_run(parts, (Strip){(strip.toads & run) >> start, (strip.frogs & run) >> start},
            64 - (guint)__builtin_clzll(run) - start);
    open ^= run;
  }
}

/* The value of a strip of any length with one kind of creature. */
static bool count_lone_steps(const UpGrid *strip, gint32 *value) {
  gint32 counts[FROG + 1] = {0};

  *value = 0;
  for (guint cell = 0; cell < strip->columns; cell++) {
    const guint8 kind = strip->cells[cell];

    *value += kind == EMPTY ? counts[TOAD] : kind == FROG ? -counts[EMPTY] : 0;
    counts[kind]++;
  }
  return counts[TOAD] == 0 || counts[FROG] == 0;
}

static bool pack(const UpGrid *region, UpParts *parts) {
  Strip strip = {0, 0};
  gint32 value = 0;

  if (count_lone_steps(region, &value)) {
    up_parts_add_integer(parts, value);
    return true;
  }
  if (region->columns > 64)
    return false;

  for (guint cell = 0; cell < region->columns; cell++) {
    strip.toads |= (guint64)(region->cells[cell] == TOAD) << cell;
    strip.frogs |= (guint64)(region->cells[cell] == FROG) << cell;
  }
  add_run(parts, strip, region->columns);
  return true;
}

static Strip strip_of(const UpPart *part) {
  Strip strip;

  memcpy(&strip, part->words, sizeof strip);
  return strip;
}

static void expand(const UpPart *part, UpSide side, UpParts *options) {
  const Strip strip = strip_of(part);
  const guint64 empty = first_cells(part->variant) & ~(strip.toads | strip.frogs);
  const guint64 steps = side == UP_LEFT ? strip.toads & empty >> 1 : strip.frogs & empty << 1;
  const guint64 hops = side == UP_LEFT ? strip.toads & strip.frogs >> 1 & empty >> 2
                                       : strip.frogs & strip.toads << 1 & empty << 2;

  for (guint64 movers = steps | hops; movers != 0 && up_parts_begin_option(options);
       movers &= movers - 1) {
    const guint64 from = up_bits_lowest(movers);
    const guint distance = from & steps ? 1 : 2;
    Strip after = strip;

    if (side == UP_LEFT)
      after.toads ^= from | from << distance;
    else
      after.frogs ^= from | from >> distance;
    add_runs(options, after, part->variant);
  }
}

static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const Strip strip = strip_of(part);
  const gint32 left = count_steps(strip.toads, UP_LEFT, part->variant);
  const gint32 right = count_steps(strip.frogs, UP_RIGHT, part->variant);

  return (UpAssessment){
      .lower = -right,
      .upper = left,
      .merit = (left - right) * (UP_MERIT_OF_A_MOVE / 2),
      .is_small = part->variant <= MOST_SMALL_CELLS,
  };
}

static const UpKernel kernel = {.expand = expand, .assess = assess};

static const UpCellKind kinds[] = {
    [EMPTY] = {'.', UP_EMPTY_ALIASES, N_("Empty"), UP_LOOK_EMPTY, UP_LEFT},
    [TOAD] = {'t', "TxXLl", N_("Left’s toad"), UP_LOOK_TOAD, UP_LEFT},
    [FROG] = {'f', "FoORr", N_("Right’s frog"), UP_LOOK_FROG, UP_RIGHT},
};

static const UpGridRules rules = {
    .kinds = kinds,
    .n_kinds = G_N_ELEMENTS(kinds),
    .first_tool = TOAD,
    .style = UP_MOVES_SLIDE,
    .one_row = true,
    .negation = UP_GRID_MIRROR | UP_GRID_SWAP_OWNERS,
    .moves_from = moves_from,
    .label_regions = label_regions,
    .pack = pack,
};

const UpRuleset up_toads_and_frogs = {
    .name = "ToadsAndFrogs",
    .usage = "ToadsAndFrogs(\"tt.ff\")",
    .title = N_("Toads and Frogs"),
    .rules = N_("Left’s toads go right, and Right’s frogs go left. A move is one step to an empty "
                "cell, or a hop over one opponent."),
    .example = "t.tff",
    UP_GRID_RULESET(rules),
};
