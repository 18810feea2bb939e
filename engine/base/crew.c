#include "engine/base/crew.h"

#include "engine/base/memory.h"
#include "engine/base/worker.h"

#include <glib/gi18n-lib.h>

enum {
  /* Addresses, not memory: what is touched of a stack or of scratch is charged to the budget. */
  MOST_STACK = 256 << 20,
  MOST_SCRATCH = 1 << 30,
  LEAST_STACK = 4 << 20,
  /* Enough for the deepest value. Workers are spared before their stacks get smaller. */
  ROOMY_STACK = 16 << 20,
  /* A search that ends within this many polls is not worth waking a thread for. */
  POLLS_BEFORE_HELP = 8,
};

GThread *up_crew_spawn(const UpCrew *crew, GThreadFunc func, gpointer data, GError **error) {
  /* The default stack can be as small as 2 MB, and no other GLib call sets its size. */
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return g_thread_create_full(func, data, crew->stack_bytes, TRUE, FALSE, G_THREAD_PRIORITY_NORMAL,
                              error);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static gpointer run_helper(gpointer data) {
  UpWorker *worker = data;
  UpCrew *crew = worker->crew;
  guint round = 0;

  g_mutex_lock(&crew->lock);
  while (!crew->closing) {
    if (round == crew->round || !atomic_load(&crew->signals.sharing)) {
      g_cond_wait(&crew->changed, &crew->lock);
      continue;
    }
    round = crew->round;
    crew->n_helping++;
    g_mutex_unlock(&crew->lock);

    up_worker_begin(worker);
    crew->shared(worker, crew->shared_data);
    up_worker_end(worker);

    g_mutex_lock(&crew->lock);
    crew->n_helping--;
    g_cond_broadcast(&crew->changed);
  }
  g_mutex_unlock(&crew->lock);
  return NULL;
}

/* Under an rlimit, a quarter of the addresses go to the workers and a third to the arena. The heap
 * needs the rest, since the whole budget may be spent there while the arena lies idle. */
static guint64 share_out_addresses(UpCrew *crew, guint threads, guint64 memory) {
  const guint64 room = MIN(up_address_space_left(), G_MAXSIZE / 2);
  const guint64 affordable = MAX(room / 8 / ROOMY_STACK, 1);

  crew->n_workers = (guint)MIN(threads, affordable);
  const gsize each = room / 8 / crew->n_workers / LEAST_STACK * LEAST_STACK;
  crew->stack_bytes = CLAMP(each, LEAST_STACK, MOST_STACK);
  crew->scratch_bytes = CLAMP(each, LEAST_STACK, MOST_SCRATCH);
  return MAX(MIN(memory, room / 3), UP_LEAST_MEMORY);
}

static bool hire(UpCrew *crew, guint index) {
  UpWorker *worker = &crew->workers[index];

  if (!up_worker_init(worker, crew, index))
    return false;
  if (index > 0 && (worker->thread = up_crew_spawn(crew, run_helper, worker, NULL)) == NULL) {
    up_worker_clear(worker);
    return false;
  }
  return true;
}

UpCrew *up_crew_new(guint threads, guint64 memory, GError **error) {
  UpCrew *crew = g_aligned_alloc0(1, sizeof *crew, UP_CACHE_LINE);
  const guint64 budget = share_out_addresses(crew, MIN(threads, UP_MAX_THREADS), memory);
  guint hired = 0;

  up_heap_fit_rlimit();
  g_mutex_init(&crew->lock);
  g_cond_init(&crew->changed);
  crew->workers = g_aligned_alloc0(crew->n_workers, sizeof(UpWorker), UP_CACHE_LINE);
  if (up_arena_open(&crew->arena, budget))
    while (hired < crew->n_workers && hire(crew, hired))
      hired++;
  crew->n_workers = hired;

  if (hired == 0) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_MEMORY,
                        _("the system gives too little memory to start the engine"));
    g_clear_pointer(&crew, up_crew_free);
  }
  return crew;
}

void up_crew_free(UpCrew *crew) {
  g_mutex_lock(&crew->lock);
  crew->closing = true;
  g_cond_broadcast(&crew->changed);
  g_mutex_unlock(&crew->lock);

  for (guint i = 0; i < crew->n_workers; i++) {
    if (crew->workers[i].thread != NULL)
      g_thread_join(crew->workers[i].thread);
    up_worker_clear(&crew->workers[i]);
  }
  up_arena_close(&crew->arena);
  g_cond_clear(&crew->changed);
  g_mutex_clear(&crew->lock);
  g_aligned_free(crew->workers);
  g_aligned_free(crew);
}

gpointer up_crew_take_turn(UpCrew *crew, UpJobFunc run, gpointer data, GError **error,
                           GError **halt) {
  UpWorker *leader = &crew->workers[0];

  atomic_store(&crew->signals.failed, false);
  up_worker_begin(leader);
  gpointer result = run(leader, data, error);
  up_worker_end(leader);

  /* A helper's halt does not spoil the result unless it reached the leader. */
  if (leader->halted)
    *halt = g_steal_pointer(&crew->error);
  g_clear_error(&crew->error);
  return result;
}

void up_crew_drop_tables(UpCrew *crew) {
  up_arena_empty(&crew->arena);
  memset(&crew->tables, 0, sizeof crew->tables);
  for (guint i = 0; i < crew->n_workers; i++)
    crew->workers[i].warm = (UpWarmState){0};
}

void up_crew_begin_sharing(UpWorker *leader, UpSharedFunc func, gconstpointer data) {
  UpCrew *crew = leader->crew;

  g_assert(leader->index == 0 && leader->polls_before_help == 0);
  crew->shared = func;
  crew->shared_data = data;
  leader->polls_before_help = POLLS_BEFORE_HELP;
}

void up_crew_wake_helpers(UpCrew *crew) {
  g_mutex_lock(&crew->lock);
  atomic_store(&crew->signals.sharing, true);
  crew->round++;
  g_cond_broadcast(&crew->changed);
  g_mutex_unlock(&crew->lock);
}

void up_crew_end_sharing(UpWorker *leader) {
  UpCrew *crew = leader->crew;

  leader->polls_before_help = 0;
  if (!atomic_load(&crew->signals.sharing))
    return;

  g_mutex_lock(&crew->lock);
  atomic_store(&crew->signals.sharing, false);
  while (crew->n_helping > 0)
    g_cond_wait(&crew->changed, &crew->lock);
  g_mutex_unlock(&crew->lock);
}
