/* The window's work on the engine: starting it, watching it, and stopping all of it.
 *
 * The engine runs one job at a time, so a quick question must not queue behind an endless one. Each
 * job therefore gets a short urgent sprint first. Only if that is not enough does it start again at
 * its own priority, and from then on it counts as slow.
 *
 * Signals: "progress", a few times a second while anything is slow, and when that begins or ends;
 * and "stopped". Everything here belongs to the main thread. */
#pragma once

#include "engine/base/engine.h"

#include <glib-object.h>

#define UP_TYPE_JOBS (up_jobs_get_type())
G_DECLARE_FINAL_TYPE(UpJobs, up_jobs, UP, JOBS, GObject)

/* A running job. Its owner keeps it in a slot, which is NULL before and after. */
typedef struct UpTask UpTask;

/* Takes the engine. `time_limit` is for jobs that set none, and may be 0. */
UpJobs *up_jobs_new(UpEngine *engine, double time_limit);

/* Abandons what the slot held. The slot is cleared just before `done` is called, and must stay at
 * its address until then, or until the task is abandoned. */
void up_jobs_start(UpJobs *self, UpTask **slot, const UpJobSpec *spec, UpJobDoneFunc done,
                   gpointer user_data);

/* Ends the slot's task, if it has one, and its callback is never called. */
void up_task_abandon(UpTask **slot);

/* False for NULL. */
bool up_task_is_slow(const UpTask *task);

/* Every task ends with UP_ERROR_STOPPED, unless its answer was on its way. */
void up_jobs_stop(UpJobs *self);

/* False if nothing is slow. Otherwise sets the nodes and seconds of the slow tasks together. */
bool up_jobs_progress(UpJobs *self, UpProgress *progress);
