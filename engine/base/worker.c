#include "engine/base/worker.h"

#include <glib/gi18n-lib.h>
#include <sys/mman.h>

enum {
  TICKS_PER_POLL = 256,
  NODES_PER_REPORT = 256,
  CHUNK_BYTES = 32 << 10,
  /* Stack and scratch are paid for in these steps, and the first is free. */
  STEP_BYTES = 256 << 10,
  STEP_WORDS = STEP_BYTES / sizeof(guint32),
  /* Room for the thread's own data and for calls that do not tick. */
  STACK_MARGIN = 2 << 20,
};

bool up_worker_init(UpWorker *worker, UpCrew *crew, guint index) {
  worker->crew = crew;
  worker->index = index;
  worker->base = crew->arena.base;
  worker->shift = crew->arena.shift;
  worker->scratch = up_pages_reserve(crew->scratch_bytes);
  return worker->scratch != NULL;
}

void up_worker_clear(UpWorker *worker) {
  up_pages_release(g_steal_pointer(&worker->scratch), worker->crew->scratch_bytes);
}

void up_worker_begin(UpWorker *worker) {
  worker->halted = false;
  worker->ticks_left = TICKS_PER_POLL;
  worker->stack_start = (guintptr)__builtin_frame_address(0) & ~(guintptr)(STEP_BYTES - 1);
  worker->stack_mark = worker->stack_start - STEP_BYTES;
  worker->scratch_top = worker->scratch;
  worker->scratch_mark = worker->scratch + STEP_WORDS;
}

static void report_nodes(UpWorker *worker) {
  atomic_fetch_add_explicit(&worker->crew->nodes, worker->nodes, memory_order_relaxed);
  worker->nodes = 0;
}

void up_worker_end(UpWorker *worker) {
  const gsize stack_paid = worker->stack_start - STEP_BYTES - worker->stack_mark;
  const gsize scratch_paid = (gsize)(worker->scratch_mark - worker->scratch) - STEP_WORDS;
  char *frame = __builtin_frame_address(0);

  if (stack_paid > 0)
    madvise(frame - ((guintptr)frame - worker->stack_mark), stack_paid, MADV_DONTNEED);
  if (scratch_paid > 0)
    madvise(worker->scratch + STEP_WORDS, scratch_paid * sizeof(guint32), MADV_DONTNEED);
  up_arena_refund(&worker->crew->arena, worker->charged);
  worker->charged = 0;
  report_nodes(worker);
}

void up_worker_halt(UpWorker *worker, UpError code, const char *format, ...) {
  UpCrew *crew = worker->crew;
  va_list arguments;

  if (worker->halted)
    return;
  worker->halted = true;

  va_start(arguments, format);
  g_mutex_lock(&crew->lock);
  if (crew->error == NULL)
    crew->error = g_error_new_valist(UP_ERROR, (gint)code, format, arguments);
  atomic_store(&crew->signals.failed, true);
  g_mutex_unlock(&crew->lock);
  va_end(arguments);
}

void up_worker_halt_for_memory(UpWorker *worker) {
  up_worker_halt(worker, UP_ERROR_MEMORY, _("the memory budget of %lu MB ran out"),
                 (gulong)(worker->crew->arena.budget >> 20));
}

void up_worker_begin_attempt(UpWorker *worker, guint64 polls) {
  g_assert(worker->polls_in_attempt == 0 && !worker->gave_up);
  worker->polls_in_attempt = polls;
}

bool up_worker_end_attempt(UpWorker *worker) {
  const bool finished = !worker->halted;

  worker->halted = worker->halted && !worker->gave_up;
  worker->gave_up = false;
  worker->polls_in_attempt = 0;
  return finished;
}

const GError *up_worker_error(const UpWorker *worker) {
  return worker->halted ? worker->crew->error : NULL;
}

void up_worker_prefix_error(UpWorker *worker, const char *prefix) {
  if (worker->halted)
    g_prefix_error_literal(&worker->crew->error, prefix);
}

bool up_worker_charge(UpWorker *worker, gsize bytes) {
  if (!worker->halted && up_arena_charge(&worker->crew->arena, bytes))
    worker->charged += bytes;
  else
    up_worker_halt_for_memory(worker);

  /* Filling this much memory takes as long as all the ticks between two polls. */
  if (bytes >= CHUNK_BYTES)
    worker->ticks_left = 1;
  return !worker->halted;
}

static void pay_for_stack(UpWorker *worker) {
  while (!worker->halted && (guintptr)__builtin_frame_address(0) < worker->stack_mark) {
    if (worker->stack_start - worker->stack_mark + STACK_MARGIN >= worker->crew->stack_bytes)
      up_worker_halt(worker, UP_ERROR_MEMORY, _("the search is too deep for a worker’s memory"));
    else if (up_worker_charge(worker, STEP_BYTES))
      worker->stack_mark -= STEP_BYTES;
  }
}

static void halt_for_time(UpWorker *worker) {
  char seconds[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd(seconds, sizeof seconds, "%g", worker->crew->time_limit);
  up_worker_halt(worker, UP_ERROR_TIME, _("the time budget of %s s ran out"), seconds);
}

static void heed_signals(UpWorker *worker) {
  UpSignals *signals = &worker->crew->signals;

  if (atomic_load(&signals->failed) || (worker->index > 0 && !atomic_load(&signals->sharing))) {
    worker->halted = true;
    return;
  }
  if (worker->index > 0)
    return;

  const gint64 now = g_get_monotonic_time();
  if (now >= atomic_load(&signals->deadline))
    halt_for_time(worker);
  else if (atomic_load(&signals->cancelled) || now >= atomic_load(&signals->yield_at))
    up_worker_halt(worker, UP_ERROR_STOPPED, _("stopped"));
}

void up_worker_poll(UpWorker *worker) {
  worker->ticks_left = TICKS_PER_POLL;
  if (worker->halted)
    return;

  pay_for_stack(worker);
  heed_signals(worker);
  if (worker->nodes >= NODES_PER_REPORT)
    report_nodes(worker);
  if (worker->polls_before_help > 0 && --worker->polls_before_help == 0)
    up_crew_wake_helpers(worker->crew);
  if (!worker->halted && worker->polls_in_attempt > 0 && --worker->polls_in_attempt == 0)
    worker->halted = worker->gave_up = true;
}

bool up_worker_should_stop(UpWorker *worker) {
  return up_worker_tick(worker);
}

bool up_worker_should_stop_now(UpWorker *worker) {
  up_worker_poll(worker);
  return worker->halted;
}

bool up_worker_refill(UpWorker *worker, gsize bytes) {
  const gsize size = MAX(bytes, CHUNK_BYTES);
  char *chunk = up_arena_claim(&worker->crew->arena, size);

  if (chunk == NULL) {
    up_worker_halt_for_memory(worker);
    return false;
  }
  worker->warm.chunk = chunk;
  worker->warm.chunk_left = size;
  return true;
}

bool up_worker_grow_scratch(UpWorker *worker, gsize words) {
  const gsize capacity = worker->crew->scratch_bytes / sizeof(guint32);
  const gsize paid = (gsize)(worker->scratch_mark - worker->scratch);
  const gsize wanted = (gsize)(worker->scratch_top - worker->scratch) + words;
  const gsize more = (wanted - paid + STEP_WORDS - 1) / STEP_WORDS * STEP_WORDS;

  if (paid + more > capacity)
    up_worker_halt(worker, UP_ERROR_MEMORY, _("the search is too wide for a worker’s memory"));
  else if (up_worker_charge(worker, more * sizeof(guint32)))
    worker->scratch_mark += more;
  return !worker->halted;
}

guint up_worker_tag(UpWorker *worker, gconstpointer object) {
  for (guint tag = 0; tag < UP_MAX_TAGS; tag++) {
    gconstpointer owner = up_worker_tagged(worker, tag);

    if (owner == NULL && atomic_compare_exchange_strong(&worker->crew->tags[tag], &owner, object))
      return tag;
    if (owner == object)
      return tag;
  }
  g_error("more than UP_MAX_TAGS kernels and rulesets");
}
