/* How work inside a job ends early.
 *
 * A worker halts when a budget ends, when its job is cancelled, or when a result would pass a
 * limit. From then on every engine function returns at once with a harmless but meaningless result
 * (zero, false, an empty list), and records nothing. So callers need no error paths: they only
 * avoid long loops of their own, and the engine throws the job's result away. */
#pragma once

#include "engine/base/engine.h"

/* Checks the budgets and the stack, and returns true if the worker has halted. It is cheap: call it
 * in each long loop, and on entry to each recursive function. Workers have large stacks, and this
 * halts before one overflows. */
bool up_worker_should_stop(UpWorker *worker);

/* The same for a loop whose steps can take milliseconds: it reads the clock each time. */
bool up_worker_should_stop_now(UpWorker *worker);

/* Halts the job with this error, unless it has halted already. */
void up_worker_halt(UpWorker *worker, UpError code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The reason for the halt, or NULL. For a caller that adds a column to UP_ERROR_LIMIT messages. */
const GError *up_worker_error(const UpWorker *worker);

/* Puts text before the message of the halt, if there is one. */
void up_worker_prefix_error(UpWorker *worker, const char *prefix);

/* Counts heap memory that the job holds against the budget, until the job ends. Returns false, and
 * halts, if it does not fit. */
bool up_worker_charge(UpWorker *worker, gsize bytes);
