/* The engine: a pool of worker threads, one memory budget, and the tables that they share.
 *
 * All solving happens inside jobs. One job runs at a time, and every worker helps with its
 * searches. A job of higher priority interrupts the running one, and jobs of one priority take
 * turns. An interrupted job later starts again, and finds its work in the tables. A job that runs
 * out of memory in tables left by earlier jobs starts again on empty ones. So a job's function may
 * be called several times, and must change nothing but its result.
 *
 * Every function here may be called from any thread but a worker. */
#pragma once

#include "engine/base/error.h"

typedef struct UpEngine UpEngine;
typedef struct UpJob UpJob;

/* A worker thread's handle on the engine. It is valid only inside a job's function. */
typedef struct UpWorker UpWorker;

typedef enum {
  UP_PRIORITY_BACKGROUND, /* long searches that nobody asked for by name */
  UP_PRIORITY_NORMAL,     /* what the user asked for: a typed line, a move */
  UP_PRIORITY_URGENT,     /* short jobs that the next frame waits for */
} UpPriority;

/* Returns a self-contained result, or NULL with `error` set. If the worker halted (see halt.h),
 * the engine discards the result and reports the reason, in place of any error set here. */
typedef gpointer (*UpJobFunc)(UpWorker *worker, gpointer data, GError **error);

/* Takes ownership of `result`, which is NULL exactly when `error` is set. */
typedef void (*UpJobDoneFunc)(gpointer result, const GError *error, gpointer user_data);

typedef struct {
  UpJobFunc run;
  gpointer data;
  GDestroyNotify free_data;   /* optional; called on any thread */
  GDestroyNotify free_result; /* optional; for results that are discarded; called on any thread */
  UpPriority priority;
  double time_limit; /* seconds of running, or 0 for no limit */
  double time_used;  /* seconds of that limit that earlier jobs have spent */
} UpJobSpec;

typedef struct {
  guint64 nodes;  /* positions expanded */
  guint64 memory; /* bytes of the budget in use */
  double seconds; /* time spent running */
} UpProgress;

/* `threads` 0 means one for each processor. `memory` 0 means up_default_memory(). */
UpEngine *up_engine_new(guint threads, guint64 memory, GError **error);

/* Cancels every job and waits for the workers. No callback is called afterwards. */
void up_engine_free(UpEngine *engine);

/* Counts the program's own memory against the budget, up to a quarter of it. Call it once, before
 * any job. */
void up_engine_set_aside(UpEngine *engine, guint64 bytes);

/* Queues a job and returns a reference to it. Unless `done` is NULL, it is called once from the
 * caller's thread-default main context, never from within this call. */
UpJob *up_engine_start(UpEngine *engine, const UpJobSpec *spec, UpJobDoneFunc done,
                       gpointer user_data);

/* Runs a job and waits for its result. */
gpointer up_engine_run(UpEngine *engine, const UpJobSpec *spec, GError **error);

/* Waits at most `seconds` for a job started without a callback. True once it has ended. */
bool up_job_wait(UpJob *job, double seconds);

/* Waits for a job started without a callback, and takes its result. Call it once. */
gpointer up_job_finish(UpJob *job, GError **error);

/* Ends the job within 200 ms. Unless it had ended already, it reports UP_ERROR_STOPPED. */
void up_job_cancel(UpJob *job);

/* Cancels the job and drops the reference. Its callback is never called after this, even if the
 * answer was on its way. Call it from the thread that started the job. */
void up_job_abandon(UpJob *job);

UpProgress up_job_progress(UpJob *job);
void up_job_unref(UpJob *job);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpEngine, up_engine_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpJob, up_job_unref)
