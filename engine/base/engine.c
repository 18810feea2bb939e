#include "engine/base/engine.h"

#include "engine/base/crew.h"
#include "engine/base/memory.h"

#include <glib/gi18n-lib.h>

enum {
  LEAST_TURN_MICROSECONDS = 20000,
  /* A job starts again on empty tables if earlier jobs held more than this part of the budget. */
  NEGLIGIBLE_PART = 32,
};

/* Reference-counted, because jobs outlive up_engine_free(). */
struct UpEngine {
  UpCrew *crew;
  GThread *leader;

  GMutex lock; /* guards the rest, and the jobs' fields from `ended` on */
  GCond changed;
  GQueue waiting;
  UpJob *running;
  gint64 turn_start;
  bool closed;
};

struct UpJob {
  UpEngine *engine;
  UpJobSpec spec;
  GMainContext *context; /* if it has a callback */
  UpJobDoneFunc done;    /* for the starting thread alone */
  gpointer user_data;

  bool ended;
  bool cancelled;
  gint64 spent; /* microseconds, in past turns */
  guint64 nodes;
  gsize memory;    /* in use after its last turn */
  gsize inherited; /* in use before its first turn */
  gpointer result;
  GError *error;
};

static void clear_engine(gpointer data) {
  UpEngine *engine = data;

  g_cond_clear(&engine->changed);
  g_mutex_clear(&engine->lock);
}

static void discard_result(const UpJob *job, gpointer result) {
  if (result != NULL && job->spec.free_result != NULL)
    job->spec.free_result(result);
}

static void clear_job(gpointer data) {
  UpJob *job = data;

  discard_result(job, job->result);
  if (job->spec.free_data != NULL)
    job->spec.free_data(job->spec.data);
  g_clear_error(&job->error);
  g_clear_pointer(&job->context, g_main_context_unref);
  g_atomic_rc_box_release_full(job->engine, clear_engine);
}

static void release_job(gpointer job) {
  g_atomic_rc_box_release_full(job, clear_job);
}

void up_job_unref(UpJob *job) {
  release_job(job);
}

static gboolean deliver(gpointer data) {
  UpJob *job = data;

  g_mutex_lock(&job->engine->lock);
  const bool wanted = job->done != NULL && !job->engine->closed;
  g_mutex_unlock(&job->engine->lock);

  if (wanted)
    job->done(g_steal_pointer(&job->result), job->error, job->user_data);
  return G_SOURCE_REMOVE;
}

/* The functions from here to run_leader() are called with the engine's lock held. */

static void end_job(UpJob *job, gpointer result, GError *error) {
  job->ended = true;
  job->result = result;
  job->error = error;
  g_cond_broadcast(&job->engine->changed);

  if (job->context != NULL && !job->engine->closed) {
    g_autoptr(GSource) source = g_idle_source_new();
    g_source_set_priority(source, G_PRIORITY_DEFAULT);
    g_source_set_callback(source, deliver, g_atomic_rc_box_acquire(job), release_job);
    g_source_attach(source, job->context);
  }
}

static GError *new_stopped_error(void) {
  return g_error_new_literal(UP_ERROR, UP_ERROR_STOPPED, _("stopped"));
}

/* Among jobs of one priority the one that has run least goes first, so that a quick question never
 * waits behind an endless one. */
static UpJob *next_job(const UpEngine *engine) {
  UpJob *best = NULL;

  for (const GList *link = engine->waiting.head; link != NULL; link = link->next) {
    UpJob *job = link->data;

    if (best == NULL || job->spec.priority > best->spec.priority ||
        (job->spec.priority == best->spec.priority && job->spent < best->spent))
      best = job;
  }
  return best;
}

/* A job runs until it has had twice its rival's time. So turns lengthen, and even a job that keeps
 * nothing in the tables ends. */
static void schedule_yield(UpEngine *engine) {
  const UpJob *running = engine->running;
  const UpJob *rival = next_job(engine);
  gint64 when = G_MAXINT64;

  if (running == NULL)
    return;
  if (rival != NULL && rival->spec.priority > running->spec.priority)
    when = 0;
  else if (rival != NULL && rival->spec.priority == running->spec.priority)
    when = engine->turn_start + 2 * rival->spent + LEAST_TURN_MICROSECONDS - running->spent;
  atomic_store(&engine->crew->signals.yield_at, when);
}

static void begin_turn(UpEngine *engine, UpJob *job) {
  UpCrew *crew = engine->crew;
  const double limit = job->spec.time_limit * G_USEC_PER_SEC;
  const bool has_limit = limit > 0 && limit < 0x1p62;

  g_queue_remove(&engine->waiting, job);
  engine->running = job;
  engine->turn_start = g_get_monotonic_time();
  if (job->spent == 0)
    job->inherited = atomic_load(&crew->arena.claimed);

  crew->time_limit = job->spec.time_limit;
  atomic_store(&crew->nodes, 0);
  atomic_store(&crew->signals.cancelled, false);
  atomic_store(&crew->signals.deadline,
               has_limit ? engine->turn_start +
                               (gint64)(limit - job->spec.time_used * G_USEC_PER_SEC) - job->spent
                         : G_MAXINT64);
  schedule_yield(engine);
}

/* Ends the job or queues it again. Takes the result and the error, of which one is set. */
static void end_turn(UpEngine *engine, UpJob *job, gpointer result, GError *error, bool halted) {
  const UpCrew *crew = engine->crew;
  const bool yielded = halted && error->code == UP_ERROR_STOPPED;
  const bool crowded = halted && error->code == UP_ERROR_MEMORY &&
                       job->inherited > crew->arena.budget / NEGLIGIBLE_PART;

  engine->running = NULL;
  job->spent += g_get_monotonic_time() - engine->turn_start + 1;
  job->nodes += atomic_load(&crew->nodes);
  job->memory = atomic_load(&crew->arena.used);

  if (job->cancelled) {
    discard_result(job, result);
    g_clear_error(&error);
    end_job(job, NULL, new_stopped_error());
  } else if (yielded || crowded) {
    job->inherited = crowded ? 0 : job->inherited;
    g_error_free(error);
    g_queue_push_tail(&engine->waiting, g_atomic_rc_box_acquire(job));
  } else {
    end_job(job, result, error);
  }
}

/* Called and returns with the lock held, but releases it for the work. */
static void give_turn(UpEngine *engine, UpJob *job) {
  GError *error = NULL;
  GError *halt = NULL;

  begin_turn(engine, job);
  g_mutex_unlock(&engine->lock);
  gpointer result = up_crew_take_turn(engine->crew, job->spec.run, job->spec.data, &error, &halt);
  const bool memory_ended = g_error_matches(halt, UP_ERROR, UP_ERROR_MEMORY);
  if (halt != NULL) {
    discard_result(job, g_steal_pointer(&result));
    g_clear_error(&error);
    error = halt;
  }

  g_mutex_lock(&engine->lock);
  end_turn(engine, job, result, error, halt != NULL);
  g_mutex_unlock(&engine->lock);

  release_job(job);
  if (memory_ended)
    up_crew_drop_tables(engine->crew);
  g_mutex_lock(&engine->lock);
}

static gpointer run_leader(gpointer data) {
  UpEngine *engine = data;

  g_mutex_lock(&engine->lock);
  while (!engine->closed) {
    UpJob *job = next_job(engine);

    if (job == NULL)
      g_cond_wait(&engine->changed, &engine->lock);
    else
      give_turn(engine, job);
  }
  g_mutex_unlock(&engine->lock);
  return NULL;
}

UpEngine *up_engine_new(guint threads, guint64 memory, GError **error) {
  UpCrew *crew = up_crew_new(threads > 0 ? threads : g_get_num_processors(),
                             memory > 0 ? memory : up_default_memory(), error);
  if (crew == NULL)
    return NULL;

  UpEngine *engine = g_atomic_rc_box_new0(UpEngine);
  engine->crew = crew;
  g_mutex_init(&engine->lock);
  g_cond_init(&engine->changed);
  engine->leader = up_crew_spawn(crew, run_leader, engine, error);
  if (engine->leader == NULL)
    g_clear_pointer(&engine, up_engine_free);
  return engine;
}

void up_engine_free(UpEngine *engine) {
  g_mutex_lock(&engine->lock);
  engine->closed = true;
  if (engine->running != NULL)
    engine->running->cancelled = true;
  atomic_store(&engine->crew->signals.cancelled, true);
  for (const GList *link = engine->waiting.head; link != NULL; link = link->next)
    end_job(link->data, NULL, new_stopped_error());
  g_cond_broadcast(&engine->changed);
  g_mutex_unlock(&engine->lock);

  if (engine->leader != NULL)
    g_thread_join(engine->leader);
  g_queue_clear_full(&engine->waiting, release_job);
  g_clear_pointer(&engine->crew, up_crew_free);
  g_atomic_rc_box_release_full(engine, clear_engine);
}

void up_engine_set_aside(UpEngine *engine, guint64 bytes) {
  UpArena *arena = &engine->crew->arena;

  up_arena_charge(arena, MIN(bytes, arena->budget / 4));
}

UpJob *up_engine_start(UpEngine *engine, const UpJobSpec *spec, UpJobDoneFunc done,
                       gpointer user_data) {
  UpJob *job = g_atomic_rc_box_new0(UpJob);

  job->engine = g_atomic_rc_box_acquire(engine);
  job->spec = *spec;
  job->done = done;
  job->user_data = user_data;
  job->context = done != NULL ? g_main_context_ref_thread_default() : NULL;

  g_mutex_lock(&engine->lock);
  g_queue_push_tail(&engine->waiting, g_atomic_rc_box_acquire(job));
  schedule_yield(engine);
  g_cond_broadcast(&engine->changed);
  g_mutex_unlock(&engine->lock);
  return job;
}

gpointer up_engine_run(UpEngine *engine, const UpJobSpec *spec, GError **error) {
  g_autoptr(UpJob) job = up_engine_start(engine, spec, NULL, NULL);

  return up_job_finish(job, error);
}

bool up_job_wait(UpJob *job, double seconds) {
  UpEngine *engine = job->engine;
  const gint64 end = g_get_monotonic_time() + (gint64)(seconds * G_USEC_PER_SEC);
  bool in_time = true;

  g_mutex_lock(&engine->lock);
  while (!job->ended && in_time)
    in_time = g_cond_wait_until(&engine->changed, &engine->lock, end);
  const bool ended = job->ended;
  g_mutex_unlock(&engine->lock);
  return ended;
}

gpointer up_job_finish(UpJob *job, GError **error) {
  UpEngine *engine = job->engine;

  g_mutex_lock(&engine->lock);
  while (!job->ended)
    g_cond_wait(&engine->changed, &engine->lock);
  g_mutex_unlock(&engine->lock);

  if (job->error != NULL)
    g_propagate_error(error, g_steal_pointer(&job->error));
  return g_steal_pointer(&job->result);
}

void up_job_cancel(UpJob *job) {
  UpEngine *engine = job->engine;

  g_mutex_lock(&engine->lock);
  const bool was_waiting = !job->ended && g_queue_remove(&engine->waiting, job);
  job->cancelled = true;
  if (was_waiting) {
    end_job(job, NULL, new_stopped_error());
    schedule_yield(engine);
  } else if (engine->running == job) {
    atomic_store(&engine->crew->signals.cancelled, true);
  }
  g_mutex_unlock(&engine->lock);

  if (was_waiting)
    release_job(job);
}

void up_job_abandon(UpJob *job) {
  job->done = NULL;
  up_job_cancel(job);
  release_job(job);
}

UpProgress up_job_progress(UpJob *job) {
  UpEngine *engine = job->engine;

  g_mutex_lock(&engine->lock);
  UpProgress progress = {job->nodes, job->memory, (double)job->spent / G_USEC_PER_SEC};
  if (engine->running == job) {
    progress.nodes += atomic_load(&engine->crew->nodes);
    progress.memory = atomic_load(&engine->crew->arena.used);
    progress.seconds += (double)(g_get_monotonic_time() - engine->turn_start) / G_USEC_PER_SEC;
  }
  g_mutex_unlock(&engine->lock);
  return progress;
}
