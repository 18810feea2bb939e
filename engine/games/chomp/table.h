/* Tables with an entry for every position that can be reached from one bar, their frame.
 *
 * A table is filled in the order of its ranks, and only as far as it is needed. It lies in the
 * arena, so it serves later jobs too, and a job that was interrupted carries on where it stopped.
 * All of this is for a job's first worker. */
#pragma once

#include "engine/base/worker.h"
#include "engine/games/chomp/bar.h"
#include "engine/games/chomp/stairs.h"

typedef enum {
  UP_BAR_GRUNDY,
  UP_BAR_WINS,        /* 1 if the mover wins, and else 0 */
  UP_BAR_WINS_MISERE, /* the same, where whoever bites last loses */
} UpBarQuestion;

typedef struct UpBarTable UpBarTable;
typedef struct UpRankedLayer UpRankedLayer;

struct UpBarTable {
  UpBarTable *next;
  UpBarQuestion question;
  UpBar frame;
  const UpStairs *stairs;      /* of a frame with one layer */
  const UpRankedLayer *layers; /* of a frame with more */
  guint64 n_done;              /* the entries that are final */
  /* By rank, in one of these. The empty bar is no position, and has an entry that cannot matter. */
  guint16 *values;
  guint64 *wins; /* a bit each */
};

/* A table that is filled as far as a bar, and the turn that makes the bar fit it. */
typedef struct {
  const UpBarTable *table;
  guint turn;
} UpBarAnswers;

/* The table is NULL once the worker has halted. */
UpBarAnswers up_bar_answers(UpWorker *worker, const UpPosition *position, UpBarQuestion question);

/* For that bar, or for any that play can reach from it. */
guint up_bar_answer(UpBarAnswers answers, const UpPosition *position);

/* The entries in a bar's own table, or for a box perhaps fewer. It is infinite beyond the limit. */
double up_bar_count_positions(const UpPosition *position);

/* Between the files of the tables. */

/* Zeroed memory in the arena, or NULL once the worker has halted. */
static inline gpointer up_bar_table_alloc(UpWorker *worker, gsize bytes) {
  const UpRef ref = up_worker_alloc(worker, bytes);

  return ref != 0 ? up_worker_at(worker, ref) : NULL;
}

/* The same, for the ranks within one layer of the frame. */
const UpStairs *up_bar_table_rank_layer(UpWorker *worker, const UpBarTable *table, guint layer);

static inline bool up_bar_table_wins(const guint64 *wins, guint64 rank) {
  return (wins[rank / 64] >> rank % 64 & 1) != 0;
}

static inline void up_bar_table_mark(guint64 *wins, guint64 rank) {
  wins[rank / 64] |= (guint64)1 << rank % 64;
}

/* The least value that `seen` does not give this rank. */
static inline guint16 up_bar_table_mex(const guint64 *seen, guint64 rank) {
  guint16 value = 0;

  while (seen[value] == rank)
    value++;
  return value;
}

/* These fill the entries below `end`, unless the worker halts. */
void up_flat_table_sieve(UpWorker *worker, UpBarTable *table, guint64 end);
void up_flat_table_fill(UpWorker *worker, UpBarTable *table, guint64 end);
void up_box_table_fill(UpWorker *worker, UpBarTable *table, guint64 end);

/* Sets `layers`, and returns the number of ranks, which may be beyond the limit. */
guint64 up_box_table_rank_frame(UpWorker *worker, UpBarTable *table);
guint64 up_box_table_rank(const UpBarTable *table, const UpBar *bar);
