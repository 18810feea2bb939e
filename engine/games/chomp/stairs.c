#include "engine/games/chomp/stairs.h"

gsize up_stairs_bytes(const guint16 *frame, guint n_rows) {
  gsize bytes = sizeof(UpStairs);

  for (guint row = 0; row < n_rows; row++)
    bytes += sizeof(UpStair) + (frame[row] + 2) * sizeof(guint64);
  return bytes;
}

/* The ways to fill the rows from `row` on, with none longer than `length`. */
static guint64 count_within(const UpStairs *stairs, guint row, guint length) {
  if (row == stairs->n_rows)
    return 1;
  return stairs->rows[row].shorter[MIN(length, stairs->rows[row].length) + 1];
}

UpStairs *up_stairs_init(gpointer memory, const guint16 *frame, guint n_rows) {
  UpStairs *stairs = memory;
  guint64 *shorter = (guint64 *)(stairs->rows + n_rows);

  stairs->n_rows = n_rows;
  for (guint row = n_rows; row-- > 0; shorter += frame[row] + 2) {
    stairs->rows[row] = (UpStair){frame[row], shorter};
    for (guint length = 0; length <= frame[row]; length++)
      shorter[length + 1] =
          MIN(shorter[length] + count_within(stairs, row + 1, length), UP_MOST_RANKS + 1);
  }
  stairs->count = count_within(stairs, 0, G_MAXUINT);
  return stairs;
}

guint64 up_stairs_rank(const UpStairs *stairs, const guint16 *lengths, guint n_rows) {
  guint64 rank = 0;

  for (guint row = 0; row < n_rows && lengths[row] > 0; row++)
    rank += stairs->rows[row].shorter[lengths[row]];
  return rank;
}

void up_stairs_unrank(const UpStairs *stairs, guint64 rank, guint16 *lengths) {
  for (guint row = 0; row < stairs->n_rows; row++) {
    guint length = up_stairs_room(stairs, lengths, row);

    while (stairs->rows[row].shorter[length] > rank)
      length--;
    lengths[row] = (guint16)length;
    rank -= stairs->rows[row].shorter[length];
  }
}

void up_stairs_advance(const UpStairs *stairs, guint16 *lengths) {
  guint row = stairs->n_rows - 1;

  for (; row > 0 && lengths[row] == up_stairs_room(stairs, lengths, row); row--)
    lengths[row] = 0;
  lengths[row]++;
}
