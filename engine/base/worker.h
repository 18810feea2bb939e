/* A worker's own state: the fast checks for halting, its share of the arena, and its scratch stack.
 *
 * This header is for the engine's own layers. A worker is used by its thread alone. */
#pragma once

#include "engine/base/crew.h"

#define UP_ALWAYS_INLINE static inline __attribute__((always_inline))

/* What refers to the arena, and is forgotten with it. */
typedef struct {
  char *chunk;
  gsize chunk_left;
  _Atomic(guint64) *cache; /* see cache.h */
  guint cache_shift;
  guint64 cache_stores_left;
} UpWarmState;

struct UpWorker {
  _Alignas(UP_CACHE_LINE) char *base; /* this and `shift` are the arena's */
  guint shift;
  bool halted;
  guint ticks_left;
  guintptr stack_mark; /* the lowest address that is paid for */
  UpCrew *crew;
  UpWarmState warm;

  /* Scratch is a stack of words that never moves. Restore `scratch_top` to free them. */
  guint32 *scratch_top;
  guint32 *scratch_mark; /* the end of what is paid for */
  guint32 *scratch;

  guint64 nodes; /* not yet added to the crew's count */
  gsize charged;
  guintptr stack_start;
  guint polls_before_help;
  guint64 polls_in_attempt; /* that are left, or 0 */
  bool gave_up;             /* it halted because they ran out, and for no other reason */
  guint index;
  GThread *thread; /* of a helper */
};

bool up_worker_init(UpWorker *worker, UpCrew *crew, guint index);
void up_worker_clear(UpWorker *worker);

/* These bracket a spell of work, and are called from the frame that starts it. */
void up_worker_begin(UpWorker *worker);
void up_worker_end(UpWorker *worker);

void up_worker_halt_for_memory(UpWorker *worker);

/* These bracket work that is given up after so many polls, or never if `polls` is 0. Giving up is a
 * halt that ends with the attempt, so what was finished stays in the tables. Returns whether the
 * work's result counts. */
void up_worker_begin_attempt(UpWorker *worker, guint64 polls);
bool up_worker_end_attempt(UpWorker *worker);

/* A number below UP_MAX_TAGS that stands for a static object in keys, for the engine's life. */
guint up_worker_tag(UpWorker *worker, gconstpointer object);

static inline gconstpointer up_worker_tagged(const UpWorker *worker, guint tag) {
  return atomic_load_explicit(&worker->crew->tags[tag], memory_order_acquire);
}

/* The slow halves of the functions below. */
void up_worker_poll(UpWorker *worker);
bool up_worker_refill(UpWorker *worker, gsize bytes);
bool up_worker_grow_scratch(UpWorker *worker, gsize words);

/* up_worker_should_stop(), for hot loops. */
UP_ALWAYS_INLINE bool up_worker_tick(UpWorker *worker) {
  if (G_UNLIKELY(--worker->ticks_left == 0 ||
                 (guintptr)__builtin_frame_address(0) < worker->stack_mark))
    up_worker_poll(worker);
  return worker->halted;
}

static inline gpointer up_worker_at(const UpWorker *worker, UpRef ref) {
  return worker->base + ((gsize)ref << worker->shift);
}

/* A zeroed record that lasts until the tables are dropped, or 0 once the worker has halted. */
static inline UpRef up_worker_alloc(UpWorker *worker, gsize bytes) {
  const gsize unit = (gsize)1 << worker->shift;
  const gsize rounded = (bytes + unit - 1) & ~(unit - 1);

  if (worker->halted || (rounded > worker->warm.chunk_left && !up_worker_refill(worker, rounded)))
    return 0;

  const UpRef ref = (UpRef)((gsize)(worker->warm.chunk - worker->base) >> worker->shift);
  worker->warm.chunk += rounded;
  worker->warm.chunk_left -= rounded;
  return ref;
}

/* Pushes uninitialised words on the scratch stack, or halts and returns NULL. */
static inline guint32 *up_worker_push(UpWorker *worker, gsize words) {
  guint32 *start = worker->scratch_top;

  if (G_UNLIKELY(words > (gsize)(worker->scratch_mark - start)) &&
      !up_worker_grow_scratch(worker, words))
    return NULL;
  worker->scratch_top += words;
  return start;
}
