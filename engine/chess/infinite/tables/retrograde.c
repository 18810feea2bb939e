/* The passes that solve a table. Each reads the positions with one side to move and adds to the
 * others, board by board, so its tasks may be done in any order and by any worker. */
#include "engine/base/worker.h"
#include "engine/chess/infinite/moves.h"
#include "engine/chess/infinite/tables/table-private.h"

enum {
  TASK_BOARDS = 1024,
};

#define MIDDLE ((UpSpot){0, 0})

/* One board, in a pass. */
typedef struct {
  UpChessTable *table;
  guint level; /* the length of the mates that the pass adds */
  guint slice;
  gsize board;
  UpFormation formation;
} Site;

static UpMan man_of(const UpChessTable *table, guint man) {
  return (UpMan){table->window.force.kinds[man], UP_LEFT};
}

static bool slides(UpMan man, UpDirection direction) {
  return up_man_attacks(man, direction, 2);
}

/* A pawn moves only where he does not attack, since there is nothing to capture. */
static guint32 move_directions(UpMan man) {
  guint32 directions = up_man_directions(man, 2);

  for (guint direction = 0; man.kind == UP_PAWN && direction < UP_N_FLAT_LINES; direction++)
    directions &= ~((guint32)up_man_attacks(man, direction, 1) << direction);
  return directions;
}

static UpDirection take_direction(guint32 *directions) {
  const UpDirection first = __builtin_ctz(*directions);

  *directions &= *directions - 1;
  return first;
}

static bool is_on_board(const UpChessTable *table, UpSpot spot) {
  return up_spot_distance(spot) <= table->window.reach + 1;
}

/* By the black king or a fixed man. */
static bool is_taken(const UpChessTable *table, const UpFormation *formation, UpSpot spot) {
  for (guint man = 0; man < table->lane; man++)
    if (up_spot_equal(formation->spots[man], spot))
      return true;
  return up_spot_equal(spot, MIDDLE);
}

/* Whether the fixed men stand apart, within the window for the side to move. */
static bool is_sound(const UpChessTable *table, const UpFormation *formation, UpSide turn) {
  for (guint man = 0; man < table->lane; man++) {
    const guint distance = up_spot_distance(formation->spots[man]);

    if (distance > up_window_reach_of(&table->window, man) + (turn == UP_LEFT) ||
        (man < table->first_free && distance < 2))
      return false;
    for (guint other = 0; other < man && distance > 0; other++)
      if (up_spot_equal(formation->spots[other], formation->spots[man]))
        return false;
  }
  return true;
}

/* Leaves the middle, which stands for the lane man's capture. */
static void remove_fixed_men(const UpChessTable *table, const UpFormation *formation, UpRow *rows) {
  for (guint man = 0; man < table->lane; man++)
    if (is_on_board(table, formation->spots[man]) && !up_spot_equal(formation->spots[man], MIDDLE))
      up_rows_remove(rows, table->side, formation->spots[man]);
}

/* If a fixed man gives check but for the lane man: the squares where that one does not block him.
 */
static void add_check_of(const UpChessTable *table, const UpFormation *formation, guint man,
                         UpRow *checks) {
  const UpSpot from = formation->spots[man];
  guint64 steps = 0;
  const UpDirection line = up_direction_between((UpCoord){from.x, from.y, 0}, (UpCoord){0}, &steps);
  UpRow unblocked[UP_MOST_ROWS];

  if (!up_man_attacks(man_of(table, man), line, steps))
    return;
  up_rows_fill(unblocked, table->side, up_row_full(table->side));
  for (int count = 1; count < (int)steps; count++) {
    if (is_taken(table, formation, up_spot_along(from, line, count)))
      return;
    up_rows_remove(unblocked, table->side, up_spot_along(from, line, count));
  }
  up_rows_unite(checks, table->side, unblocked);
}

/* The lane man's squares for which the black king is attacked. */
static void find_checks(const UpChessTable *table, const UpFormation *formation, UpRow *checks) {
  const UpMan lane = man_of(table, table->lane);

  up_rows_fill(checks, table->side, 0);
  for (guint man = 0; man < table->lane; man++)
    add_check_of(table, formation, man, checks);
  for (guint32 left = up_man_directions(lane, 2); left != 0;) {
    const UpDirection line = take_direction(&left);
    const int longest = slides(lane, line) ? table->side / 2 : up_man_attacks(lane, line, 1);

    for (int count = 1;
         count <= longest && !is_taken(table, formation, up_spot_along(MIDDLE, line, -count));
         count++)
      up_rows_add(checks, table->side, up_spot_along(MIDDLE, line, -count));
  }
}

static const UpRow *read_rows(const UpChessTable *table, UpSide turn, UpTablePlace place,
                              UpRow room[UP_MOST_ROWS]) {
  const UpRow *rows = up_table_rows(table, turn, place.board);

  if (place.symmetry == 0)
    return rows;
  up_rows_turn_back(rows, table->side, place.symmetry, room);
  return room;
}

/* The stamp of what the pass before added, with this side to move. */
static guint news_stamp(const Site *site, UpSide turn) {
  return site->level + (turn == UP_LEFT);
}

static bool has_news(const Site *site, UpSide turn, gsize board) {
  return site->table->sets[turn].stamps[board] == news_stamp(site, turn);
}

static void add_positions(const Site *site, UpSide turn, const UpRow *added) {
  UpChessTable *table = site->table;
  atomic_uchar *slice_stamp = &table->sets[turn].slice_stamps[site->slice];

  up_rows_unite(up_table_rows(table, turn, site->board), table->side, added);
  table->sets[turn].stamps[site->board] = site->level + 1;
  if (atomic_load(slice_stamp) != site->level + 1) {
    atomic_store(slice_stamp, site->level + 1);
    atomic_store(&table->has_grown, true);
  }
}

static void mark_checks(const Site *site) {
  UpRow checks[UP_MOST_ROWS];

  find_checks(site->table, &site->formation, checks);
  add_positions(site, UP_LEFT, checks);
}

/* Keeps the squares that a step of the black king's carries into a set. False if none is left. */
static bool keep_after_step(UpRow *restrict rows, int side, UpDirection direction,
                            const UpRow *restrict after) {
  const UpSpot step = up_spot_along(MIDDLE, direction, 1);
  const bool keeps_middle = up_rows_have(rows, side, MIDDLE) && up_rows_have(after, side, MIDDLE);
  UpRow any = 0;

  up_rows_remove(rows, side, MIDDLE);
  for (int y = 1; y < side - 1; y++) {
    rows[y] &= after[y - step.y] << 1 >> (1 - step.x);
    any |= rows[y];
  }
  if (keeps_middle)
    up_rows_add(rows, side, MIDDLE);
  return any != 0 || keeps_middle;
}

/* False if nothing is left. */
static bool subtract(UpRow *restrict rows, int side, const UpRow *restrict unwanted) {
  UpRow any = 0;

  for (int y = 0; y < side; y++) {
    rows[y] &= ~unwanted[y];
    any |= rows[y];
  }
  return any != 0;
}

/* False if nothing is left. */
static bool remove_stalemates(const Site *site, UpRow *lost) {
  UpChessTable *table = site->table;
  UpRow stuck[UP_MOST_ROWS] = {0};
  UpRow checks[UP_MOST_ROWS];

  up_rows_unite(stuck, table->side, lost);
  for (guint direction = 0; direction < UP_N_FLAT_LINES; direction++) {
    const UpFormation after = up_formation_after_step(site->formation, direction);

    find_checks(table, &after, checks);
    keep_after_step(stuck, table->side, direction, checks);
  }
  find_checks(table, &site->formation, checks);
  table->have_stalemates[site->board] = subtract(stuck, table->side, checks);
  return subtract(lost, table->side, stuck);
}

/* Black is lost where each of his steps is either not legal or lost. */
static void add_losses(const Site *site) {
  const UpChessTable *table = site->table;
  const int side = table->side;
  UpTablePlace places[UP_N_FLAT_LINES];
  UpRow lost[UP_MOST_ROWS];
  UpRow room[UP_MOST_ROWS];
  bool may_grow = false;

  for (guint direction = 0; direction < UP_N_FLAT_LINES; direction++) {
    const UpFormation after = up_formation_after_step(site->formation, direction);

    places[direction] = up_table_place(table, &after);
    may_grow |= has_news(site, UP_LEFT, places[direction].board);
  }
  if (!may_grow)
    return;
  up_rows_fill(lost, side, up_row_full(side - 2) << 1);
  lost[0] = lost[side - 1] = 0;
  remove_fixed_men(table, &site->formation, lost);
  may_grow = subtract(lost, side, up_table_rows(table, UP_RIGHT, site->board));
  for (guint direction = 0; direction < UP_N_FLAT_LINES && may_grow; direction++)
    may_grow =
        keep_after_step(lost, side, direction, read_rows(table, UP_LEFT, places[direction], room));
  /* The first pass finds which boards have stalemates. */
  if (may_grow && (site->level == 0 || table->have_stalemates[site->board]))
    may_grow = remove_stalemates(site, lost);
  if (may_grow)
    add_positions(site, UP_RIGHT, lost);
}

/* These three add the lane man's squares for which some move reaches a new loss of Black's. Each
 * returns false if it added none. */

static bool add_step(const Site *site, guint man, UpDirection direction, UpRow *won) {
  const UpChessTable *table = site->table;
  UpFormation after = site->formation;
  UpRow room[UP_MOST_ROWS];

  after.spots[man] = up_spot_along(after.spots[man], direction, 1);
  if (up_spot_equal(after.spots[man], MIDDLE) ||
      up_spot_distance(after.spots[man]) > up_window_reach_of(&table->window, man))
    return false;

  const UpTablePlace place = up_table_place(table, &after);
  if (!has_news(site, UP_RIGHT, place.board))
    return false;
  up_rows_unite(won, table->side, read_rows(table, UP_RIGHT, place, room));
  return true;
}

/* From the far end inwards, since the lane man blocks the moves beyond his square. */
static bool add_slide(const Site *site, guint man, UpDirection direction, UpRow *won) {
  const UpChessTable *table = site->table;
  const UpSpot from = site->formation.spots[man];
  const UpSpot step = up_spot_along(MIDDLE, direction, 1);
  const gssize stride = table->strides[man] * (step.y * table->side + step.x);
  UpRow reached[UP_MOST_ROWS];
  int furthest = 0;

  for (int count = 1; is_on_board(table, up_spot_along(from, direction, count)) &&
                      !is_taken(table, &site->formation, up_spot_along(from, direction, count));
       count++)
    if (has_news(site, UP_RIGHT, site->board + count * stride))
      furthest = count;
  if (furthest == 0)
    return false;
  up_rows_fill(reached, table->side, 0);
  for (int count = furthest; count > 0; count--) {
    const gsize board = site->board + count * stride;

    up_rows_remove(reached, table->side, up_spot_along(from, direction, count));
    if (has_news(site, UP_RIGHT, board))
      up_rows_unite(reached, table->side, up_table_rows(table, UP_RIGHT, board));
  }
  up_rows_unite(won, table->side, reached);
  return true;
}

static bool add_lane_moves(const Site *site, UpRow *won) {
  const UpChessTable *table = site->table;
  const UpMan lane = man_of(table, table->lane);
  const int side = table->side;
  UpRow targets[UP_MOST_ROWS];
  UpRow empty[UP_MOST_ROWS];

  if (!has_news(site, UP_RIGHT, site->board))
    return false;
  up_rows_turn_back(up_table_rows(table, UP_RIGHT, site->board), side, 0, targets);
  up_rows_remove(targets, side, MIDDLE);
  up_rows_fill(empty, side, up_row_full(side));
  up_rows_remove(empty, side, MIDDLE);
  remove_fixed_men(table, &site->formation, empty);
  for (guint32 left = move_directions(lane); left != 0;) {
    const UpDirection direction = take_direction(&left);

    up_rows_add_origins(targets, empty, side, direction, slides(lane, direction), won);
  }
  for (int y = 0; y < side; y++)
    won[y] &= empty[y];
  return true;
}

static void note_lengths(const Site *site, const UpRow *won) {
  const int side = site->table->side;
  guint8 *lengths = site->table->lengths + site->board * side * side;

  for (int y = 0; y < side; y++)
    for (UpRow left = won[y]; left != 0; left &= left - 1)
      lengths[y * side + __builtin_ctzll(left)] = site->level;
}

static void add_wins(const Site *site) {
  const UpChessTable *table = site->table;
  UpRow won[UP_MOST_ROWS];

  up_rows_fill(won, table->side, 0);

  bool may_grow = add_lane_moves(site, won);
  for (guint man = 0; man < table->lane; man++) {
    const UpMan mover = man_of(table, man);
    const bool is_captured = up_spot_equal(site->formation.spots[man], MIDDLE);

    for (guint32 left = is_captured ? 0 : move_directions(mover); left != 0;) {
      const UpDirection direction = take_direction(&left);

      may_grow |= (slides(mover, direction) ? add_slide : add_step)(site, man, direction, won);
    }
  }
  remove_fixed_men(table, &site->formation, won);
  if (may_grow && subtract(won, table->side, up_table_rows(table, UP_LEFT, site->board))) {
    note_lengths(site, won);
    add_positions(site, UP_LEFT, won);
  }
}

/* Whether the pass before added to the slice, or to one a king's step away. */
static bool has_news_nearby(const Site *site, UpSpot king, UpSide turn) {
  const UpChessTable *table = site->table;
  const atomic_uchar *stamps = table->sets[turn].slice_stamps;
  bool has = atomic_load(&stamps[site->slice]) == news_stamp(site, turn);

  for (guint direction = 0; direction < UP_N_FLAT_LINES && table->first_free > 0; direction++) {
    const UpFormation near = {{up_spot_along(king, direction, 1)}};

    has |= up_spot_distance(near.spots[0]) <= table->window.king_reach + 1 &&
           atomic_load(&stamps[up_table_place(table, &near).slice]) == news_stamp(site, turn);
  }
  return has;
}

static guint tasks_per_slice(const UpChessTable *table) {
  return (table->slice_boards + TASK_BOARDS - 1) / TASK_BOARDS;
}

/* Each board counts as a node. */
static void run_task(UpWorker *worker, UpChessTable *table, guint task) {
  const UpSide turn = table->n_passes % 2 == 0 ? UP_LEFT : UP_RIGHT;
  const gsize first = (gsize)(task % tasks_per_slice(table)) * TASK_BOARDS;
  Site site = {
      .table = table, .level = table->n_passes / 2, .slice = task / tasks_per_slice(table)};
  const UpSpot king = table->first_free > 0 ? up_table_king_of(table, site.slice) : MIDDLE;

  if (table->n_passes > 0 && !has_news_nearby(&site, king, up_opponent(turn)))
    return;
  for (gsize board = first; board < MIN(first + TASK_BOARDS, table->slice_boards); board++) {
    worker->nodes++;
    site.board = site.slice * table->slice_boards + board;
    site.formation = up_table_formation_of(table, king, board);
    if (table->n_passes == 0)
      mark_checks(&site);
    else if (is_sound(table, &site.formation, turn))
      (turn == UP_LEFT ? add_wins : add_losses)(&site);
  }
}

/* A task that is taken is always finished, so a halt leaves the table sound. */
static void run_tasks(UpWorker *worker, gconstpointer data) {
  UpChessTable *table = (UpChessTable *)data;

  while (!up_worker_should_stop_now(worker)) {
    const guint task = atomic_fetch_add(&table->next_task, 1);

    if (task >= table->n_slices * tasks_per_slice(table))
      return;
    run_task(worker, table, task);
  }
}

void up_table_run_pass(UpWorker *worker, UpChessTable *table) {
  up_crew_begin_sharing(worker, run_tasks, table);
  run_tasks(worker, table);
  up_crew_end_sharing(worker);
  if (worker->halted)
    return;
  table->n_passes++;
  table->is_complete =
      !atomic_exchange(&table->has_grown, false) || table->n_passes / 2 == UP_TABLE_NO_MATE;
  atomic_store(&table->next_task, 0);
}
