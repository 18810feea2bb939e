#include "engine/chess/infinite/tables/rows.h"

#include <string.h>

#define EVEN_BITS G_GUINT64_CONSTANT(0x5555555555555555)
#define EVEN_PAIRS G_GUINT64_CONSTANT(0x3333333333333333)
#define EVEN_NIBBLES G_GUINT64_CONSTANT(0x0f0f0f0f0f0f0f0f)

/* Exchanges the two far quarters of each block, for blocks of half the size each time. */
static void transpose(UpRow rows[UP_MOST_ROWS], int side) {
  const int size = side > UP_MOST_ROWS / 2 ? UP_MOST_ROWS : UP_MOST_ROWS / 2;
  UpRow mask = up_row_full(size / 2);

  up_rows_fill(rows + side, size - side, 0);
  for (int half = size / 2; half > 0; half /= 2, mask ^= mask << half) {
    for (int y = 0; y < size; y = (y + half + 1) & ~half) {
      const UpRow change = (rows[y] >> half ^ rows[y + half]) & mask;

      rows[y] ^= change << half;
      rows[y + half] ^= change;
    }
  }
}

static UpRow mirror(UpRow row, int side) {
  row = GUINT64_SWAP_LE_BE(row);
  row = (row >> 4 & EVEN_NIBBLES) | (row & EVEN_NIBBLES) << 4;
  row = (row >> 2 & EVEN_PAIRS) | (row & EVEN_PAIRS) << 2;
  row = (row >> 1 & EVEN_BITS) | (row & EVEN_BITS) << 1;
  return row >> (UP_MOST_ROWS - side);
}

void up_rows_turn_back(const UpRow *rows, int side, guint symmetry, UpRow turned[UP_MOST_ROWS]) {
  memcpy(turned, rows, side * sizeof *rows);
  if (symmetry & UP_SWAPS_AXES)
    transpose(turned, side);
  for (int y = 0; symmetry & UP_FLIPS_Y && y < side / 2; y++) {
    const UpRow low = turned[y];

    turned[y] = turned[side - 1 - y];
    turned[side - 1 - y] = low;
  }
  for (int y = 0; symmetry & UP_FLIPS_X && y < side; y++)
    turned[y] = mirror(turned[y], side);
}

static inline UpRow step_back(UpRow row, int files) {
  return files > 0 ? row >> files : row << -files;
}

/* By doubling the distance that has been covered. */
static UpRow slide_back(UpRow targets, UpRow empty, int side, int files) {
  for (; ABS(files) < side; files *= 2) {
    targets |= step_back(targets, files) & empty;
    empty &= step_back(empty, files);
  }
  return targets;
}

static void add_origins_on_ranks(const UpRow *targets, const UpRow *empty, int side, int files,
                                 UpRow *origins) {
  for (int y = 0; y < side; y++) {
    const UpRow row = targets[y];

    if (row == 0)
      continue;
    if (empty[y] != up_row_full(side))
      origins[y] |= step_back(slide_back(row, empty[y], side, files), files);
    else /* all that lies before the last target, or after the first */
      origins[y] |= files > 0 ? up_row_full(63 - __builtin_clzll(row)) : row ^ -row;
  }
}

void up_rows_add_origins(const UpRow *targets, const UpRow *empty, int side, UpDirection direction,
                         bool slides, UpRow *origins) {
  const UpSpot step = up_spot_along((UpSpot){0}, direction, 1);
  const int onward = step.y > 0 ? -1 : 1;
  UpRow passing = 0;

  if (slides && step.y == 0) {
    add_origins_on_ranks(targets, empty, side, step.x, origins);
    return;
  }
  for (int y = step.y > 0 ? side - 1 : 0, left = side - ABS(step.y); left > 0;
       y += onward, left--) {
    passing = step_back(targets[y] | (slides ? passing & empty[y] : 0), step.x);
    origins[y - step.y] |= passing;
  }
}
