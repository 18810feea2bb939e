/* Square bitboards of any side up to 63, with a word for each rank. The middle square is 0,0. */
#pragma once

#include "engine/chess/infinite/tables/window.h"

enum {
  UP_MOST_ROWS = 64,
};

typedef guint64 UpRow;

/* A symmetry does each of these that it has, in this order. */
enum {
  UP_FLIPS_X = 1 << 0,
  UP_FLIPS_Y = 1 << 1,
  UP_SWAPS_AXES = 1 << 2,
};

static inline UpSpot up_spot_turned(UpSpot spot, guint symmetry) {
  const int x = symmetry & UP_FLIPS_X ? -spot.x : spot.x;
  const int y = symmetry & UP_FLIPS_Y ? -spot.y : spot.y;

  return symmetry & UP_SWAPS_AXES ? (UpSpot){y, x} : (UpSpot){x, y};
}

static inline UpRow up_row_full(int side) {
  return ((UpRow)1 << side) - 1;
}

static inline bool up_rows_have(const UpRow *rows, int side, UpSpot spot) {
  return (rows[spot.y + side / 2] >> (spot.x + side / 2) & 1) != 0;
}

static inline void up_rows_add(UpRow *rows, int side, UpSpot spot) {
  rows[spot.y + side / 2] |= (UpRow)1 << (spot.x + side / 2);
}

static inline void up_rows_remove(UpRow *rows, int side, UpSpot spot) {
  rows[spot.y + side / 2] &= ~((UpRow)1 << (spot.x + side / 2));
}

static inline void up_rows_fill(UpRow *rows, int side, UpRow row) {
  for (int y = 0; y < side; y++)
    rows[y] = row;
}

static inline void up_rows_unite(UpRow *restrict rows, int side, const UpRow *restrict more) {
  for (int y = 0; y < side; y++)
    rows[y] |= more[y];
}

/* The squares that a symmetry carries into a set. */
void up_rows_turn_back(const UpRow *rows, int side, guint symmetry, UpRow turned[UP_MOST_ROWS]);

/* Adds to `origins` the squares from which one step in a direction reaches a target; or, if the man
 * slides, any number of steps over empty squares. It may add bits beyond the side. */
void up_rows_add_origins(const UpRow *targets, const UpRow *empty, int side, UpDirection direction,
                         bool slides, UpRow *origins);
