/* Numbers for the staircases that fit within a frame, which is a staircase too.
 *
 * They are ranked from 0 as in a dictionary, by the lengths of their rows. So the empty one is 0,
 * the poison alone is 1, a bite always lowers the rank, and a rank is a sum of one term a row. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The most positions that a table may hold. Counts stop just beyond it. */
#define UP_MOST_RANKS G_GUINT64_CONSTANT(1000000000000)

typedef struct {
  guint length; /* in the frame */
  /* For each length up to one more than that: the ways to fill this row and all later ones, with
   * this row shorter. */
  const guint64 *shorter;
} UpStair;

typedef struct {
  guint64 count;
  guint n_rows;
  UpStair rows[];
} UpStairs;

gsize up_stairs_bytes(const guint16 *frame, guint n_rows);

/* In memory of that size, which is zeroed. Ranks mean nothing if the count is too large. */
UpStairs *up_stairs_init(gpointer memory, const guint16 *frame, guint n_rows);

/* Any rows after the first `n_rows` are empty. */
guint64 up_stairs_rank(const UpStairs *stairs, const guint16 *lengths, guint n_rows);

/* These two work on all the frame's rows. The second needs a rank that is not the last. */
void up_stairs_unrank(const UpStairs *stairs, guint64 rank, guint16 *lengths);
void up_stairs_advance(const UpStairs *stairs, guint16 *lengths);

/* How long a row could be, with the rows before it as they are. */
static inline guint up_stairs_room(const UpStairs *stairs, const guint16 *lengths, guint row) {
  return row == 0 ? stairs->rows[0].length : MIN(stairs->rows[row].length, lengths[row - 1]);
}
