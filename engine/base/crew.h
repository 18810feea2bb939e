/* The crew: an engine's workers and all that they share. The first worker leads: it runs the job's
 * function. The others are helpers, who sleep until the leader shares a search.
 *
 * This header is for the engine's own layers. */
#pragma once

#include "engine/base/arena.h"
#include "engine/base/halt.h"

typedef enum {
  UP_TABLE_NUMBERS,
  UP_TABLE_NUMBER_UP_STARS,
  UP_TABLE_FORMS,
  UP_TABLE_OPERATIONS,
  UP_TABLE_POSITIONS,
  UP_TABLE_OUTCOMES,
  UP_TABLE_NIMBERS, /* of parts of impartial games */
  UP_TABLE_MISERE,
  UP_TABLE_GAMES, /* what a game keeps for itself: keys start with its tag, headers are 8 bytes */
  UP_N_TABLES,
} UpTableId;

enum {
  UP_MAX_THREADS = 1024,
  UP_MAX_TAGS = 128,
};

typedef struct UpDirectory UpDirectory;
typedef struct UpCacheBlock UpCacheBlock;

/* All zero when empty. What it points to lies in the arena. */
typedef struct {
  _Atomic(UpDirectory *) directories[UP_N_TABLES];
  _Atomic(UpCacheBlock *) cache;
  _Alignas(UP_CACHE_LINE) atomic_bool directory_locks[UP_N_TABLES];
} UpTables;

/* Work that any number of workers may do at once, and that is done when any one returns. */
typedef void (*UpSharedFunc)(UpWorker *worker, gconstpointer data);

/* Why the workers should stop. A turn is one call of a job's function. */
typedef struct {
  _Atomic(gint64) deadline; /* on the monotonic clock: the job's time budget ends */
  _Atomic(gint64) yield_at; /* another job's turn begins */
  atomic_bool cancelled;
  atomic_bool failed; /* `error` is set */
  atomic_bool sharing;
} UpSignals;

typedef struct {
  UpTables tables;
  _Alignas(UP_CACHE_LINE) UpSignals signals;
  _Atomic(gconstpointer) tags[UP_MAX_TAGS];
  _Alignas(UP_CACHE_LINE) UpArena arena;
  _Atomic(guint64) nodes; /* of this turn */

  guint n_workers;
  UpWorker *workers;
  gsize stack_bytes;
  gsize scratch_bytes;
  double time_limit; /* of this turn's job, for its message */

  GMutex lock; /* guards the rest */
  GCond changed;
  GError *error;
  UpSharedFunc shared;
  gconstpointer shared_data;
  guint round; /* counts the calls for help */
  guint n_helping;
  bool closing;
} UpCrew;

UpCrew *up_crew_new(guint threads, guint64 memory, GError **error);

/* The leader's thread has ended, if it was started. */
void up_crew_free(UpCrew *crew);

/* Starts a thread with a worker's stack. */
GThread *up_crew_spawn(const UpCrew *crew, GThreadFunc func, gpointer data, GError **error);

/* The rest are for the leader's thread. */

/* Calls `run`. Sets `halt` if the workers halted, and then the result is meaningless. */
gpointer up_crew_take_turn(UpCrew *crew, UpJobFunc run, gpointer data, GError **error,
                           GError **halt);

/* Between turns only. */
void up_crew_drop_tables(UpCrew *crew);

/* Offers `func` to the helpers until up_crew_end_sharing(). The leader does the same work itself,
 * and the tables carry the helpers' results to it. Helpers wake only if the work lasts. */
void up_crew_begin_sharing(UpWorker *leader, UpSharedFunc func, gconstpointer data);
void up_crew_end_sharing(UpWorker *leader);
void up_crew_wake_helpers(UpCrew *crew);
