/* What every engine test needs. */
#pragma once

#include "engine/base/engine.h"

typedef void (*TestBody)(UpWorker *worker, gpointer data);

/* An engine with a budget of 512 MB. */
UpEngine *test_engine_new(guint threads);

/* Runs `body` as a job, and asserts that the worker did not halt. */
void test_run(UpEngine *engine, TestBody body, gpointer data);

/* Registers a test that runs `body` as a job, with NULL data, on a new engine of two threads. */
void test_add_job(const char *path, TestBody body);

/* ThreadSanitizer copies the whole call stack at each allocation, and aborts past 65,535 frames. So
 * under it, and only there, deep values are shallower than the limit. */
#ifdef __SANITIZE_THREAD__
#define TEST_NESTING 300
#define TEST_REACHES_NESTING_LIMIT false
#else
#define TEST_NESTING UP_LIMIT_NESTING
#define TEST_REACHES_NESTING_LIMIT true
#endif
