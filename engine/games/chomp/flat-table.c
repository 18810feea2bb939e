/* The tables of bars with one layer.
 *
 * Few positions are lost, so outcomes come from a sieve: the lowest rank without a mark is lost,
 * and every position that can be bitten down to it is marked as won. */
#include "engine/games/chomp/table.h"

enum {
  MOST_OFFSETS = 2048,
  WORDS_PER_TICK = 4096,
};

/* What some rows add to a rank, for each way in which they can grow. The ways in which none grows
 * by more than n are the first `ends[n]`. */
typedef struct {
  guint64 offsets[MOST_OFFSETS];
  guint ends[UP_LIMIT_BAR_SIDE + 1];
} Growths;

/* A run of rows of one length in a lost position. A bite just beyond the first of them leaves that
 * position from any in which the first is longer, and the others are no shorter. */
typedef struct {
  UpWorker *worker;
  guint64 *wins;
  const UpStairs *stairs;
  guint length;
  guint listed_row; /* the rows from here to the run's end are in `listed` */
  Growths *listed;
  Growths *spare;
} Run;

static guint most_growth(const Run *run, guint row, guint most) {
  return MIN(most, run->stairs->rows[row].length - run->length);
}

static guint64 offset_of(const Run *run, guint row, guint growth) {
  const guint64 *shorter = run->stairs->rows[row].shorter + run->length;

  return shorter[growth] - shorter[0];
}

/* Adds one more row to the list, unless it would not fit. */
static bool list_row(Run *run, guint widest) {
  const guint row = run->listed_row - 1;
  const guint most = most_growth(run, row, widest);
  Growths *old = run->listed;
  Growths *new = run->spare;
  guint count = 0;

  for (guint growth = 0; growth <= widest; growth++) {
    count += growth <= most ? old->ends[growth] : 0;
    new->ends[growth] = count;
  }
  if (count > MOST_OFFSETS)
    return false;
  for (guint growth = 0; growth <= most; growth++) {
    const guint64 offset = offset_of(run, row, growth);
    const guint n_old = old->ends[growth];
    guint64 *offsets = new->offsets + new->ends[growth] - n_old;

    for (guint i = 0; i < n_old; i++)
      offsets[i] = offset + old->offsets[i];
  }
  run->listed_row = row;
  run->listed = new;
  run->spare = old;
  return true;
}

static void mark_growths(const Run *run, guint row, guint least, guint widest, guint64 rank) {
  const guint most = most_growth(run, row, widest);
  const guint64 *offsets = run->listed->offsets;
  guint64 *wins = run->wins;

  if (up_worker_tick(run->worker))
    return;
  for (guint growth = least; growth <= most; growth++) {
    const guint64 grown = rank + offset_of(run, row, growth);

    if (row + 1 < run->listed_row)
      mark_growths(run, row + 1, 0, growth, grown);
    else
      for (guint i = 0, end = run->listed->ends[growth]; i < end; i++)
        up_bar_table_mark(wins, grown + offsets[i]);
  }
}

/* The last rows of the run are listed once, so that most marks are made in long plain loops. */
static void mark_run(Run *run, guint first, guint end, guint widest, guint64 rank) {
  run->listed_row = end;
  run->listed->offsets[0] = 0;
  for (guint growth = 0; growth <= widest; growth++)
    run->listed->ends[growth] = 1;
  while (run->listed_row > first + 1)
    if (!list_row(run, widest))
      break;
  mark_growths(run, first, 1, widest, rank);
}

static void mark_range(UpWorker *worker, guint64 *wins, guint64 rank, guint64 end) {
  while (rank < end && !(rank / 64 % WORDS_PER_TICK == 0 && up_worker_tick(worker))) {
    const guint64 count = MIN(end - rank, 64 - rank % 64);

    wins[rank / 64] |= G_MAXUINT64 >> (64 - count) << rank % 64;
    rank += count;
  }
}

static void mark_predecessors(Run *run, guint64 rank) {
  const UpStairs *stairs = run->stairs;
  guint16 lengths[UP_LIMIT_BAR_SIDE];

  up_stairs_unrank(stairs, rank, lengths);
  for (guint first = 0, end = 0; first < stairs->n_rows; first = end) {
    const guint room = up_stairs_room(stairs, lengths, first);

    run->length = lengths[first];
    while (end < stairs->n_rows && lengths[end] == run->length)
      end++;
    /* The positions that have more rows follow this one directly. */
    if (run->length == 0)
      mark_range(run->worker, run->wins, rank + 1, rank + stairs->rows[first].shorter[room + 1]);
    else if (room > run->length)
      mark_run(run, first, end, room - run->length, rank);
  }
}

void up_flat_table_sieve(UpWorker *worker, UpBarTable *table, guint64 end) {
  g_autofree Growths *lists = g_new(Growths, 2);
  Run run = {worker, table->wins, table->stairs, .listed = lists, .spare = lists + 1};

  /* Marking twice does no harm, so a position that was interrupted is simply taken again. */
  while (table->n_done < end && !up_worker_tick(worker)) {
    const guint64 rank = table->n_done;
    const guint64 unmarked = ~table->wins[rank / 64] >> rank % 64;
    const guint64 n_won = unmarked != 0 ? (guint64)__builtin_ctzll(unmarked) : 64 - rank % 64;

    if (n_won == 0)
      mark_predecessors(&run, rank);
    if (!worker->halted)
      table->n_done += MAX(n_won, 1);
    worker->nodes += MAX(n_won, 1);
  }
}

void up_flat_table_fill(UpWorker *worker, UpBarTable *table, guint64 end) {
  const UpStairs *stairs = table->stairs;
  guint16 *values = table->values;
  g_autofree guint64 *seen = g_new0(guint64, values[0] + 1);
  g_autofree guint16 *lengths = g_new0(guint16, stairs->n_rows);
  guint64 bitten[UP_LIMIT_BAR_SIDE]; /* by column: the rank after a bite in the row at hand */

  up_stairs_unrank(stairs, table->n_done - 1, lengths);
  for (guint64 rank = table->n_done; rank < end && !up_worker_tick(worker); rank++) {
    up_stairs_advance(stairs, lengths);
    for (guint row = stairs->n_rows, n_columns = 0; row-- > 0;) {
      const guint64 *shorter = stairs->rows[row].shorter;
      const guint64 own = shorter[lengths[row]];

      while (n_columns < lengths[row])
        bitten[n_columns++] = rank;
      for (guint column = 0; column < n_columns; column++) {
        bitten[column] -= own - shorter[column];
        seen[values[bitten[column]]] = rank;
      }
    }
    values[rank] = up_bar_table_mex(seen, rank);
    table->n_done++;
    worker->nodes++;
  }
}
