/* Reports time, peak memory and nodes for each workload of a file, on one thread and on two, and
 * then how quickly a search stops. Each run is a process of its own, with empty tables.
 *
 * On one thread the node count is the same in every run: a change in it means that the search has
 * changed. A wrong answer fails the benchmark; no time does. */

#include "engine/base/memory.h"
#include "engine/language/evaluate.h"
#include "engine/language/print.h"
#include "tests/support/support.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  NAME,
  BUDGET,
  EXPECTED,
  EXPRESSION,
  N_FIELDS,
};

static gpointer evaluate(UpWorker *worker, gpointer text, GError **error) {
  const UpRequest request = {.text = text, .length = -1, .resolve = true};
  g_autoptr(UpEvaluation) evaluation = up_evaluate(worker, &request, error);

  return evaluation != NULL ? up_result_to_text(evaluation->result, UP_NOTATION_ASCII, error)
                            : NULL;
}

static UpJob *start(UpEngine *engine, const char *expression) {
  const UpJobSpec spec = {
      .run = evaluate, .data = g_strdup(expression), .free_data = g_free, .free_result = g_free};

  return up_engine_start(engine, &spec, NULL, NULL);
}

static bool measure(char **workload, guint threads) {
  guint64 budget = 0;
  g_autoptr(GError) error = NULL;
  struct rusage usage;

  g_assert_true(up_memory_parse(workload[BUDGET], &budget, NULL));
  g_autoptr(UpEngine) engine = up_engine_new(threads, budget, NULL);
  g_autoptr(UpJob) job = start(engine, workload[EXPRESSION]);
  g_autofree char *answer = up_job_finish(job, &error);
  const UpProgress progress = up_job_progress(job);
  const bool is_right = answer != NULL ? g_str_equal(answer, workload[EXPECTED])
                                       : g_str_has_prefix(error->message, workload[EXPECTED]);

  getrusage(RUSAGE_SELF, &usage);
  g_print("%-28s %7u %9.3f %9.3f %6ld %10" G_GUINT64_FORMAT "%s\n", workload[NAME], threads,
          progress.seconds,
          (double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec / G_USEC_PER_SEC,
          usage.ru_maxrss / 1024, progress.nodes, is_right ? "" : "  WRONG");
  return is_right;
}

static bool measure_apart(char **workload, guint threads) {
  const pid_t child = fork();
  int status = 0;

  if (child == 0)
    _exit(measure(workload, threads) ? EXIT_SUCCESS : EXIT_FAILURE);
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static void measure_stopping(const char *expression) {
  g_autoptr(UpEngine) engine = test_engine_new(2);
  gint64 slowest = 0;

  for (guint round = 1; round <= 10; round++) {
    g_autoptr(UpJob) job = start(engine, expression);

    up_job_wait(job, 0.02 * round);
    const gint64 asked = g_get_monotonic_time();
    up_job_cancel(job);
    g_free(up_job_finish(job, NULL));
    const gint64 taken = g_get_monotonic_time() - asked;
    slowest = MAX(slowest, taken);
  }
  g_print("Slowest of ten stops: %7.2f ms for %s\n", (double)slowest / 1000, expression);
}

int main(int argc, char **argv) {
  g_autofree char *text = NULL;
  bool all_right = true;

  if (argc != 2 || !g_file_get_contents(argv[1], &text, NULL, NULL)) {
    g_printerr("Usage: measure WORKLOADS.tsv\n");
    return 2;
  }

  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_print("%-28s %7s %9s %9s %6s %10s\n", "Workload", "Threads", "Seconds", "User CPU", "MB",
          "Nodes");
  for (char **line = lines; *line != NULL; line++) {
    g_auto(GStrv) workload = g_strsplit(*line, "\t", N_FIELDS);

    for (guint threads = 1; threads <= 2 && **line != '#' && **line != '\0'; threads++)
      all_right &= g_strv_length(workload) == N_FIELDS && measure_apart(workload, threads);
  }
  measure_stopping("Domineering(8,8)");
  measure_stopping("Outcome(Domineering(64,64))");
  measure_stopping("GameValue(Example(\"evans-hamkins-1\"), White, 15)");
  return all_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
