/* A region matters only as a graph, of which a move takes an edge with its two ends. */

#include "engine/games/impartial/cram-kernel.h"

#include "engine/games/bitboard.h"

/* A path of cells, however it winds, is a single row: Dawson's Kayles. Its key is its length. */

static const UpKernel path_kernel;

static void add_path(UpParts *parts, guint32 length) {
  if (length > 1)
    up_parts_add(parts, &path_kernel, 0, false, &length, 1);
}

static void expand_path(const UpPart *part, G_GNUC_UNUSED UpSide side, UpParts *options) {
  const guint32 rest = part->words[0] - 2;

  for (guint32 before = 0; before <= rest / 2 && up_parts_begin_option(options); before++) {
    add_path(options, before);
    add_path(options, rest - before);
  }
}

static UpAssessment assess_path(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  return (UpAssessment){.size = (gint32)part->words[0]};
}

static const UpKernel path_kernel = {.expand = expand_path, .assess = assess_path};

/* Any other region is a bitboard. */

static const UpKernel normal_kernel;
static const UpKernel plain_kernel;

UP_ALWAYS_INLINE UpBitGame game_of(bool is_plain) {
  return (UpBitGame){is_plain ? &plain_kernel : &normal_kernel, .n_planes = 1};
}

/* The cells that have a neighbour on each side, by the rook's steps. */
typedef struct {
  guint64 towards[UP_N_ROOK_STEPS];
} Links;

UP_ALWAYS_INLINE Links links_of(guint64 cells, guint layout) {
  return (Links){{cells & up_bits_south(cells, layout), cells & up_bits_east(cells, layout),
                  cells & up_bits_west(cells, layout), cells & up_bits_north(cells, layout)}};
}

UP_ALWAYS_INLINE guint64 with_two_or_more(Links links) {
  const guint64 *to = links.towards;

  return (to[0] & to[3]) | (to[1] & to[2]) | ((to[0] | to[3]) & (to[1] | to[2]));
}

UP_ALWAYS_INLINE guint64 with_three_or_more(Links links) {
  const guint64 *to = links.towards;

  return (to[0] & to[3] & (to[1] | to[2])) | (to[1] & to[2] & (to[0] | to[3]));
}

/* Drops the cells that have no neighbour. Of the dead ends at one cell a single one can be covered,
 * and each leaves the same, so it keeps only the first. */
UP_ALWAYS_INLINE guint64 trim(guint64 cells, guint layout) {
  const Links links = links_of(cells, layout);
  const guint64 *to = links.towards;
  const guint64 ends = ~with_two_or_more(links);
  guint64 roots = up_bits_north(ends & to[0], layout);
  guint64 spare = up_bits_east(roots, layout) & ends & to[1];

  roots |= up_bits_west(ends & to[1], layout);
  spare |= up_bits_west(roots, layout) & ends & to[2];
  roots |= up_bits_east(ends & to[2], layout);
  spare |= up_bits_north(roots, layout) & ends & to[3];
  return (to[0] | to[1] | to[2] | to[3]) & ~spare;
}

/* Half a turn reverses the order of the bits. If that keeps the region without carrying a cell
 * round the end of a row, and no cell or domino lies at the centre, then no domino meets its image.
 */
UP_ALWAYS_INLINE bool is_won_by_copying(guint64 region, guint layout) {
  const guint low = (guint)__builtin_ctzll(region);
  const guint high = 63 - (guint)__builtin_clzll(region);
  const guint64 turned = up_bits_reverse(region, 0, UP_LAYOUT_LINE);

  if (G_LIKELY(turned >> (63 - high) != region >> low))
    return false;

  const guint row_length = 1U << layout;
  const guint columns = low % row_length + high % row_length;
  for (guint64 rest = region; rest != 0; rest &= rest - 1) {
    const guint cell = (guint)__builtin_ctzll(rest);
    const guint image = low + high - cell;

    if (cell % row_length + image % row_length != columns || cell == image ||
        up_bits_neighbours(up_bits_lowest(rest), layout) >> image & 1)
      return false;
  }
  return true;
}

UP_ALWAYS_INLINE void add_regions(UpParts *parts, guint64 cells, bool is_plain, guint layout) {
  cells = trim(cells, layout);

  const Links links = links_of(cells, layout);
  const guint64 ends = ~with_two_or_more(links);
  const guint64 forks = with_three_or_more(links);
  while (cells != 0) {
    const guint64 region = up_bits_flood(up_bits_lowest(cells), cells, false, layout);

    cells ^= region;
    if ((region & forks) == 0 && (region & ends) != 0)
      add_path(parts, up_bits_count(region));
    else if (is_plain || !is_won_by_copying(region, layout))
      up_bits_add(parts, game_of(is_plain), (UpBitboard){.cells = region}, false, layout);
  }
}

UP_ALWAYS_INLINE void expand_in(guint64 cells, UpParts *options, bool is_plain, guint layout) {
  for (guint upright = 0; upright < 2; upright++)
    for (guint64 moves = cells & (upright ? up_bits_north : up_bits_west)(cells, layout);
         moves != 0 && up_parts_begin_option(options); moves &= moves - 1) {
      const guint64 first = up_bits_lowest(moves);

      add_regions(options, cells ^ first ^ first << (upright ? 1U << layout : 1), is_plain, layout);
    }
}

/* Each layout gets a copy of the loop, in which its shifts and masks are constants. A single row is
 * a path. */
UP_ALWAYS_INLINE void expand(const UpPart *part, UpParts *options, bool is_plain) {
  const guint64 cells = up_bitboard_of(game_of(is_plain), part).cells;

  if (part->variant == UP_LAYOUT_SQUARE)
    expand_in(cells, options, is_plain, UP_LAYOUT_SQUARE);
  else if (part->variant == UP_LAYOUT_FOUR_ROWS)
    expand_in(cells, options, is_plain, UP_LAYOUT_FOUR_ROWS);
  else
    expand_in(cells, options, is_plain, UP_LAYOUT_TWO_ROWS);
}

static void expand_normally(const UpPart *part, G_GNUC_UNUSED UpSide side, UpParts *options) {
  expand(part, options, false);
}

static void expand_plainly(const UpPart *part, G_GNUC_UNUSED UpSide side, UpParts *options) {
  expand(part, options, true);
}

static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, const UpPart *part) {
  const guint64 cells = up_bitboard_of(game_of(true), part).cells;
  const guint n_moves = up_bits_count(cells & up_bits_west(cells, part->variant)) +
                        up_bits_count(cells & up_bits_north(cells, part->variant));

  return (UpAssessment){.size = (gint32)(up_bits_count(cells) + n_moves)};
}

static const UpKernel normal_kernel = {.expand = expand_normally, .assess = assess};
static const UpKernel plain_kernel = {.expand = expand_plainly, .assess = assess};

/* Regions of any size. */

static guint count_neighbours(const UpGrid *grid, guint cell) {
  guint count = 0;

  for (guint step = 0; step < UP_N_ROOK_STEPS; step++) {
    guint next = cell;

    count += up_grid_step(grid, up_steps[step], &next) && grid->cells[next] == UP_CELL_EMPTY;
  }
  return count;
}

guint up_cram_path_length(const UpGrid *region) {
  bool has_end = false;
  guint length = 0;

  for (guint cell = 0; cell < up_grid_n_cells(region); cell++)
    if (region->cells[cell] == UP_CELL_EMPTY) {
      const guint count = count_neighbours(region, cell);

      if (count > 2)
        return 0;
      has_end |= count < 2;
      length++;
    }
  return has_end ? length : 0;
}

static bool is_live(const UpGrid *grid, guint cell) {
  return grid->cells[cell] == UP_CELL_EMPTY && count_neighbours(grid, cell) > 0;
}

bool up_cram_is_won_by_copying(const UpGrid *grid) {
  guint first = 0;
  guint end = up_grid_n_cells(grid);

  while (first < end && !is_live(grid, first))
    first++;
  while (first < end && !is_live(grid, end - 1))
    end--;

  for (guint cell = first; cell < end; cell++) {
    const guint image = first + end - 1 - cell;
    const int down = (int)(image / grid->columns) - (int)(cell / grid->columns);
    const int right = (int)(image % grid->columns) - (int)(cell % grid->columns);

    if (is_live(grid, cell) && (!is_live(grid, image) || ABS(down) + ABS(right) <= 1 ||
                                cell % grid->columns + image % grid->columns !=
                                    first % grid->columns + (end - 1) % grid->columns))
      return false;
  }
  return true;
}

static bool pack(const UpGrid *region, UpParts *parts, bool is_plain) {
  const guint length = up_cram_path_length(region);

  add_path(parts, length);
  return length > 0 || up_bits_pack(parts, game_of(is_plain), region, UP_CRAM_BLOCKED, NULL);
}

bool up_cram_pack(const UpGrid *region, UpParts *parts) {
  return up_cram_is_won_by_copying(region) || pack(region, parts, false);
}

bool up_cram_pack_plainly(const UpGrid *region, UpParts *parts) {
  return pack(region, parts, true);
}
