/* Work for the crew whose result must not depend on who does it. */
#pragma once

#include "engine/base/engine.h"

typedef void (*UpTaskFunc)(UpWorker *worker, guint index, gpointer data);

/* Runs each task once, on whichever worker is free, and returns when all are done or the job has
 * halted. No task may touch what another changes. Inside a task, `is_alone` must be set: then this
 * worker does them all. */
void up_run_tasks(UpWorker *worker, bool is_alone, guint n_tasks, UpTaskFunc run, gpointer data);

/* Like up_worker_charge(), for memory that passes between workers and is freed before the job ends.
 * It adds to `charged`, which up_task_refund() then takes. */
bool up_task_charge(UpWorker *worker, gsize bytes, gsize *charged);
void up_task_refund(UpWorker *worker, gsize charged);
