/* How a table is laid out. The force's last man is the *lane* man: a *board* is a bitboard of his
 * squares, for one placing of the rest, who are the *fixed* men. A *slice* is the boards for one
 * place of the white king, and is kept for only one of each set of symmetric places. */
#pragma once

#include "engine/chess/infinite/tables/rows.h"
#include "engine/chess/infinite/tables/table.h"

#include <stdatomic.h>

/* Positions with one side to move. A stamp is 1 more than the last level that added one, or 0. */
typedef struct {
  UpRow *rows;
  guint8 *stamps;
  atomic_uchar *slice_stamps;
} UpTableSet;

struct UpChessTable {
  UpTableWindow window;
  guint lane;       /* which is also the number of fixed men */
  guint first_free; /* the first man who is no king */
  int side;
  bool has_pawn;
  guint n_slices;
  gsize slice_boards;
  gssize strides[UP_MOST_TABLE_MEN]; /* in boards, for a step along a rank */

  /* By the side to move. With White to move: he mates, or Black's last move was not legal. With
   * Black to move: White mates. */
  UpTableSet sets[2];
  guint8 *lengths;       /* with White to move, for each square of each board; or 0 */
  bool *have_stalemates; /* for each board */

  guint n_passes; /* that are finished: pass 2n adds White's mates in n, and the next Black's */
  atomic_uint next_task;
  atomic_bool has_grown; /* in this pass */
  bool is_complete;
};

/* Where a board is kept, and the symmetry that carries it there. */
typedef struct {
  gsize board;
  guint slice;
  guint symmetry;
} UpTablePlace;

static inline guint up_table_square(const UpChessTable *table, UpSpot spot) {
  return (spot.y + table->side / 2) * table->side + spot.x + table->side / 2;
}

static inline UpRow *up_table_rows(const UpChessTable *table, UpSide turn, gsize board) {
  return table->sets[turn].rows + board * table->side;
}

UpTablePlace up_table_place(const UpChessTable *table, const UpFormation *formation);

/* The fixed men of a board of a slice. */
UpSpot up_table_king_of(const UpChessTable *table, guint slice);
UpFormation up_table_formation_of(const UpChessTable *table, UpSpot king, gsize board);

/* After a step of the black king's, which captures whoever stands there. */
UpFormation up_formation_after_step(UpFormation formation, UpDirection direction);

/* Goes on with the present pass until it is finished, or the worker halts. */
void up_table_run_pass(UpWorker *worker, UpChessTable *table);
