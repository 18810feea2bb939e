#include "engine/base/table.h"
#include "engine/chess/infinite/tables/table-private.h"

#include <string.h>

#define MOST_BYTES (G_GUINT64_CONSTANT(1) << 30)

guint64 up_chess_table_allowance(const UpWorker *worker) {
  return MIN(worker->crew->arena.budget / 2, MOST_BYTES);
}

static gpointer claim(UpWorker *worker, gsize bytes) {
  const UpRef ref = up_worker_alloc(worker, bytes);

  return ref != 0 ? up_worker_at(worker, ref) : NULL;
}

static void lay_out(UpChessTable *table, const UpTableWindow *window) {
  table->window = *window;
  table->lane = window->force.n_men - 1;
  table->first_free = up_force_has_king(&window->force);
  table->side = 2 * (int)window->reach + 3;
  table->has_pawn = up_force_has_pawn(&window->force);
  table->n_slices = up_window_n_slices(window);
  table->slice_boards = 1;
  for (guint man = table->first_free; man < table->lane; man++) {
    table->strides[man] = (gssize)table->slice_boards;
    table->slice_boards *= (gsize)table->side * table->side;
  }
}

static UpChessTable *table_new(UpWorker *worker, const UpTableWindow *window) {
  UpChessTable *table = claim(worker, sizeof *table);

  if (table == NULL)
    return NULL;
  lay_out(table, window);

  const gsize n_boards = table->n_slices * table->slice_boards;
  for (UpSide turn = UP_LEFT; turn <= UP_RIGHT; turn++) {
    table->sets[turn].rows = claim(worker, n_boards * table->side * sizeof(UpRow));
    table->sets[turn].stamps = claim(worker, n_boards);
    table->sets[turn].slice_stamps = claim(worker, table->n_slices);
  }
  table->lengths = claim(worker, n_boards * table->side * table->side);
  table->have_stalemates = claim(worker, n_boards * sizeof(bool));
  return worker->halted ? NULL : table;
}

UpChessTable *up_chess_table_open(UpWorker *worker, const UpTableWindow *window) {
  static const char owner;
  guint32 words[] = {up_worker_tag(worker, &owner), window->reach, window->king_reach, 0};

  for (guint man = 0; man < window->force.n_men; man++)
    words[3] = words[3] * UP_N_MAN_KINDS + window->force.kinds[man];

  union {
    UpChessTable *table;
    guint64 bits;
  } header = {0};
  const UpKey key = up_key(UP_TABLE_GAMES, sizeof header, words, G_N_ELEMENTS(words));
  const UpRef found = up_table_find(worker, &key);
  if (found != 0)
    memcpy(&header, up_worker_at(worker, found), sizeof header);
  else if ((header.table = table_new(worker, window)) != NULL)
    up_table_add(worker, &key, &header, NULL);
  return worker->halted ? NULL : header.table;
}

/* Only a mirror between the files leaves a pawn's moves as they were. */
static guint symmetry_for(const UpChessTable *table, UpSpot king) {
  if (table->has_pawn)
    return king.x < 0 ? UP_FLIPS_X : 0;
  return (king.x < 0 ? UP_FLIPS_X : 0) | (king.y < 0 ? UP_FLIPS_Y : 0) |
         (ABS(king.y) > ABS(king.x) ? UP_SWAPS_AXES : 0);
}

static int slice_of(const UpChessTable *table, UpSpot king) {
  const int edge = (int)table->window.king_reach + 1;

  return table->has_pawn ? king.x * (2 * edge + 1) + king.y + edge
                         : king.x * (king.x + 1) / 2 + king.y;
}

UpSpot up_table_king_of(const UpChessTable *table, guint slice) {
  const int lowest = table->has_pawn ? -(int)table->window.king_reach - 1 : 0;
  UpSpot king = {0, lowest};

  while (slice_of(table, (UpSpot){king.x + 1, lowest}) <= (int)slice)
    king.x++;
  king.y += (int)slice - slice_of(table, king);
  return king;
}

UpTablePlace up_table_place(const UpChessTable *table, const UpFormation *formation) {
  UpTablePlace place = {0};

  if (table->first_free > 0) {
    place.symmetry = symmetry_for(table, formation->spots[0]);
    place.slice = slice_of(table, up_spot_turned(formation->spots[0], place.symmetry));
    place.board = place.slice * table->slice_boards;
  }
  for (guint man = table->first_free; man < table->lane; man++)
    place.board += table->strides[man] *
                   up_table_square(table, up_spot_turned(formation->spots[man], place.symmetry));
  return place;
}

UpFormation up_table_formation_of(const UpChessTable *table, UpSpot king, gsize board) {
  const int side = table->side;
  UpFormation formation = {{king}};
  int rest = (int)board;

  for (guint man = table->first_free; man < table->lane; man++) {
    formation.spots[man] = (UpSpot){rest % side - side / 2, rest / side % side - side / 2};
    rest /= side * side;
  }
  return formation;
}

UpFormation up_formation_after_step(UpFormation formation, UpDirection direction) {
  for (guint man = 0; man < UP_MOST_TABLE_MEN; man++)
    if (up_spot_distance(formation.spots[man]) > 0)
      formation.spots[man] = up_spot_along(formation.spots[man], direction, -1);
  return formation;
}

/* With White to move; 0 if no mate is known, or the position is not legal. */
static guint length_of(const UpChessTable *table, const UpFormation *formation) {
  const UpTablePlace place = up_table_place(table, formation);
  const UpSpot lane = up_spot_turned(formation->spots[table->lane], place.symmetry);

  return table->lengths[place.board * table->side * table->side + up_table_square(table, lane)];
}

static guint longest_defence(const UpChessTable *table, const UpFormation *formation) {
  const UpTablePlace place = up_table_place(table, formation);
  guint longest = 0;

  if (!up_rows_have(up_table_rows(table, UP_RIGHT, place.board), table->side,
                    up_spot_turned(formation->spots[table->lane], place.symmetry)))
    return UP_TABLE_NO_MATE;
  for (guint direction = 0; direction < UP_N_FLAT_LINES; direction++) {
    const UpFormation after = up_formation_after_step(*formation, direction);
    const guint length = length_of(table, &after);

    longest = MAX(longest, length);
  }
  return longest;
}

guint up_chess_table_peek(const UpChessTable *table, const UpFormation *formation, UpSide turn) {
  if (turn == UP_RIGHT)
    return longest_defence(table, formation);

  const guint length = length_of(table, formation);
  return length > 0 ? length : UP_TABLE_NO_MATE;
}

guint up_chess_table_solve(UpWorker *worker, UpChessTable *table, const UpFormation *formation,
                           UpSide turn) {
  /* A pass that was interrupted is finished first, so that no level is known only in part. */
  while (!worker->halted && !table->is_complete &&
         (atomic_load(&table->next_task) > 0 ||
          up_chess_table_peek(table, formation, turn) == UP_TABLE_NO_MATE))
    up_table_run_pass(worker, table);
  return worker->halted ? UP_TABLE_NO_MATE : up_chess_table_peek(table, formation, turn);
}
