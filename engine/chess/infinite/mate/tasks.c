#include "engine/chess/infinite/mate/tasks.h"

#include "engine/base/worker.h"

enum {
  NAP_MICROSECONDS = 200
};

typedef struct {
  UpTaskFunc run;
  gpointer data;
  guint count;
  atomic_uint n_taken;
  atomic_uint n_done;
} Tasks;

static void take_tasks(UpWorker *worker, gconstpointer data) {
  Tasks *tasks = (Tasks *)data;

  while (!worker->halted) {
    const guint index = atomic_fetch_add(&tasks->n_taken, 1);

    if (index >= tasks->count)
      return;
    tasks->run(worker, index, tasks->data);
    /* The leader must learn of a helper's halt, and not take its task for done. */
    if (!worker->halted)
      atomic_fetch_add(&tasks->n_done, 1);
  }
}

void up_run_tasks(UpWorker *worker, bool is_alone, guint n_tasks, UpTaskFunc run, gpointer data) {
  Tasks tasks = {.run = run, .data = data, .count = n_tasks};

  if (is_alone || n_tasks < 2) {
    take_tasks(worker, &tasks);
    return;
  }
  up_crew_begin_sharing(worker, take_tasks, &tasks);
  take_tasks(worker, &tasks);
  while (atomic_load(&tasks.n_done) < n_tasks && !up_worker_should_stop_now(worker))
    g_usleep(NAP_MICROSECONDS);
  up_crew_end_sharing(worker);
}

bool up_task_charge(UpWorker *worker, gsize bytes, gsize *charged) {
  if (!worker->halted && up_arena_charge(&worker->crew->arena, bytes))
    *charged += bytes;
  else
    up_worker_halt_for_memory(worker);
  return !worker->halted;
}

void up_task_refund(UpWorker *worker, gsize charged) {
  up_arena_refund(&worker->crew->arena, charged);
}
