#include "app/jobs.h"

#define SPRINT_SECONDS 0.1

enum {
  TICK_MS = 200
};

struct _UpJobs {
  GObject parent_instance;
  UpEngine *engine;
  double time_limit;
  GHashTable *tasks; /* a set */
  guint n_slow;
  guint ticker;
};

struct UpTask {
  UpJobs *jobs;
  UpTask **slot;
  UpJobSpec *spec; /* a counted box, which both runs share */
  UpJob *job;
  UpJobDoneFunc done;
  gpointer user_data;
  bool slow;
  bool stopped;
};

static guint progress_signal;
static guint stopped_signal;

G_DEFINE_FINAL_TYPE(UpJobs, up_jobs, G_TYPE_OBJECT)

UpJobs *up_jobs_new(UpEngine *engine, double time_limit) {
  UpJobs *self = g_object_new(UP_TYPE_JOBS, NULL);

  self->engine = engine;
  self->time_limit = time_limit;
  return self;
}

static void spec_clear(gpointer data) {
  UpJobSpec *spec = data;

  if (spec->free_data != NULL)
    spec->free_data(spec->data);
}

static void spec_release(gpointer spec) {
  g_atomic_rc_box_release_full(spec, spec_clear);
}

static gpointer spec_run(UpWorker *worker, gpointer data, GError **error) {
  const UpJobSpec *spec = data;

  return spec->run(worker, spec->data, error);
}

/* Handlers read their owners' slots, so they are never called while an owner is changing them. */
static gboolean tick(gpointer data) {
  UpJobs *self = data;

  self->ticker = self->n_slow > 0 ? g_timeout_add(TICK_MS, tick, self) : 0;
  g_signal_emit(self, progress_signal, 0);
  return G_SOURCE_REMOVE;
}

static void count_slow(UpJobs *self, int change) {
  self->n_slow += change;
  g_clear_handle_id(&self->ticker, g_source_remove);
  /* The end is announced late, so that progress does not blink between two slow searches. */
  self->ticker = g_timeout_add(self->n_slow > 0 ? 0 : TICK_MS, tick, self);
}

static void task_free(UpTask *task) {
  *task->slot = NULL;
  g_hash_table_remove(task->jobs->tasks, task);
  if (task->slow)
    count_slow(task->jobs, -1);
  spec_release(task->spec);
  g_object_unref(task->jobs);
  g_free(task);
}

static void run_ended(gpointer result, const GError *error, gpointer user_data);

static void run(UpTask *task) {
  UpJobSpec spec = {
      .run = spec_run,
      .data = g_atomic_rc_box_acquire(task->spec),
      .free_data = spec_release,
      .free_result = task->spec->free_result,
      .priority = task->slow ? task->spec->priority : UP_PRIORITY_URGENT,
      .time_limit = task->slow ? task->spec->time_limit : SPRINT_SECONDS,
  };

  task->job = up_engine_start(task->jobs->engine, &spec, run_ended, task);
  if (task->stopped)
    up_job_cancel(task->job);
}

static void run_ended(gpointer result, const GError *error, gpointer user_data) {
  UpTask *task = user_data;

  g_clear_pointer(&task->job, up_job_unref);
  if (!task->slow && g_error_matches(error, UP_ERROR, UP_ERROR_TIME)) {
    task->slow = true;
    count_slow(task->jobs, 1);
    run(task);
    return;
  }

  UpJobDoneFunc done = task->done;
  gpointer data = task->user_data;
  task_free(task);
  done(result, error, data);
}

void up_jobs_start(UpJobs *self, UpTask **slot, const UpJobSpec *spec, UpJobDoneFunc done,
                   gpointer user_data) {
  UpTask *task = g_new(UpTask, 1);

  up_task_abandon(slot);
  *task = (UpTask){
      .jobs = g_object_ref(self),
      .slot = slot,
      .spec = g_atomic_rc_box_dup(sizeof *spec, (UpJobSpec *)spec),
      .done = done,
      .user_data = user_data,
  };
  if (spec->time_limit == 0)
    task->spec->time_limit = self->time_limit;
  *slot = task;
  g_hash_table_add(self->tasks, task);
  run(task);
}

void up_task_abandon(UpTask **slot) {
  if (*slot != NULL) {
    up_job_abandon((*slot)->job);
    task_free(*slot);
  }
}

bool up_task_is_slow(const UpTask *task) {
  return task != NULL && task->slow;
}

void up_jobs_stop(UpJobs *self) {
  g_autoptr(GList) tasks = g_hash_table_get_keys(self->tasks);

  for (GList *link = tasks; link != NULL; link = link->next) {
    UpTask *task = link->data;
    task->stopped = true;
    up_job_cancel(task->job);
  }
  g_signal_emit(self, stopped_signal, 0);
}

bool up_jobs_progress(UpJobs *self, UpProgress *progress) {
  g_autoptr(GList) tasks = g_hash_table_get_keys(self->tasks);

  *progress = (UpProgress){0};
  for (GList *link = tasks; link != NULL; link = link->next) {
    UpTask *task = link->data;
    if (task->slow) {
      UpProgress part = up_job_progress(task->job);
      progress->nodes += part.nodes;
      progress->seconds += part.seconds;
    }
  }
  return self->n_slow > 0;
}

static void up_jobs_finalize(GObject *object) {
  UpJobs *self = UP_JOBS(object);

  g_clear_handle_id(&self->ticker, g_source_remove);
  g_hash_table_unref(self->tasks);
  up_engine_free(self->engine);
  G_OBJECT_CLASS(up_jobs_parent_class)->finalize(object);
}

static void up_jobs_class_init(UpJobsClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_jobs_finalize;
  progress_signal = g_signal_new("progress", UP_TYPE_JOBS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  stopped_signal =
      g_signal_new("stopped", UP_TYPE_JOBS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void up_jobs_init(UpJobs *self) {
  self->tasks = g_hash_table_new(NULL, NULL);
}
