#include "app/cli/cli.h"

#include "app/cli/options.h"
#include "engine/document/format.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const double PROGRESS_INTERVAL = 0.5; /* seconds */

struct UpCli {
  UpOptions options;
  UpEngine *engine; /* started for the first job */
  UpScope *scope;
  double seconds_spent; /* on this expression */
};

UpCli *up_cli_new(char **arguments, const char *usage, const char *summary,
                  const GOptionEntry *options) {
  g_autoptr(UpCli) cli = g_new0(UpCli, 1);
  g_autoptr(GError) error = NULL;

  if (!up_options_parse(&cli->options, arguments, usage, summary, options, &error)) {
    up_cli_usage_error("%s", error->message);
    return NULL;
  }
  return g_steal_pointer(&cli);
}

void up_cli_free(UpCli *cli) {
  g_clear_pointer(&cli->engine, up_engine_free);
  up_scope_unref(cli->scope);
  g_strfreev(cli->options.operands);
  g_free(cli);
}

const char *const *up_cli_operands(const UpCli *cli) {
  return (const char *const *)cli->options.operands;
}

static void show_progress(UpJob *job) {
  static const char clear_line[] = "\r\033[K";
  bool shown = false;

  while (!up_job_wait(job, PROGRESS_INTERVAL)) {
    UpProgress progress = up_job_progress(job);
    g_autofree char *nodes = g_strdup_printf("%" G_GUINT64_FORMAT, progress.nodes);

    g_printerr("%s", clear_line);
    g_printerr(_("%s positions, %u MB, %u s"), nodes, (guint)(progress.memory >> 20),
               (guint)progress.seconds);
    shown = true;
  }
  if (shown)
    g_printerr("%s", clear_line);
}

gpointer up_cli_run(UpCli *cli, const UpJobSpec *spec, GError **error) {
  const UpOptions *options = &cli->options;
  UpJobSpec timed = *spec;

  if (cli->engine == NULL)
    cli->engine = up_engine_new(options->threads, options->memory, error);
  if (cli->engine == NULL) {
    if (spec->free_data != NULL)
      spec->free_data(spec->data);
    return NULL;
  }

  if (options->time_limit > 0) {
    timed.time_limit = options->time_limit;
    timed.time_used = cli->seconds_spent;
  }
  g_autoptr(UpJob) job = up_engine_start(cli->engine, &timed, NULL, NULL);
  if (isatty(STDERR_FILENO))
    show_progress(job);

  gpointer result = up_job_finish(job, error);
  cli->seconds_spent += up_job_progress(job).seconds;
  return result;
}

void up_cli_restart_clock(UpCli *cli) {
  cli->seconds_spent = 0;
}

static gpointer evaluate(UpWorker *worker, gpointer request, GError **error) {
  return up_evaluate(worker, request, error);
}

static gpointer resolve_result(UpWorker *worker, gpointer result, G_GNUC_UNUSED GError **error) {
  return up_result_resolve(worker, result);
}

UpResult *up_cli_evaluate(UpCli *cli, const char *text, gssize length, bool resolve,
                          GError **error) {
  UpRequest request = {.text = text,
                       .length = length,
                       .scope = cli->scope,
                       .open = up_document_open_sum,
                       .resolve = resolve};
  UpJobSpec reading = {
      .run = evaluate, .data = &request, .free_result = (GDestroyNotify)up_evaluation_free};
  g_autoptr(UpEvaluation) evaluation = up_cli_run(cli, &reading, error);

  if (evaluation == NULL)
    return NULL;

  if (evaluation->note != NULL)
    g_printerr("%s: %s\n", _("note"), evaluation->note);

  /* The name holds even if the position's value turns out to be unknown. */
  if (evaluation->name != NULL) {
    g_autoptr(UpScope) before = cli->scope;

    cli->scope = up_scope_bind(before, evaluation->name, evaluation->result);
  }
  if (!resolve || evaluation->result->kind != UP_RESULT_POSITION)
    return up_result_ref(evaluation->result);

  UpJobSpec solving = {.run = resolve_result,
                       .data = evaluation->result,
                       .free_result = (GDestroyNotify)up_result_unref};
  return up_cli_run(cli, &solving, error);
}

UpExit up_cli_error_status(const GError *error) {
  if (up_error_is_unknown(error))
    return UP_EXIT_UNKNOWN;
  return g_error_matches(error, UP_ERROR, UP_ERROR_NO_VALUE) ? UP_EXIT_ANSWERED : UP_EXIT_BAD_INPUT;
}

const char *up_cli_error_label(const GError *error) {
  static const char *const labels[] = {[UP_EXIT_ANSWERED] = "no value",
                                       [UP_EXIT_BAD_INPUT] = "error",
                                       [UP_EXIT_UNKNOWN] = "unknown"};

  return labels[up_cli_error_status(error)];
}

const char *up_cli_error_budget(const GError *error) {
  if (g_error_matches(error, UP_ERROR, UP_ERROR_MEMORY))
    return "memory";
  return g_error_matches(error, UP_ERROR, UP_ERROR_TIME) ? "time" : NULL;
}

/* Scripts look for the label and for the budget's name, so those are there in every language. */
char *up_cli_error_line(const GError *error) {
  const char *budget = up_cli_error_budget(error);
  g_autofree char *message = g_utf8_make_valid(error->message, -1);
  GString *line = g_string_new(NULL);

  g_string_printf(line, "%s: %s", up_cli_error_label(error), message);
  if (budget != NULL && strstr(message, budget) == NULL)
    g_string_append_printf(line, " (%s)", budget);
  for (gsize i = 0; i < line->len; i++)
    if (g_ascii_iscntrl(line->str[i]))
      line->str[i] = ' ';
  return g_string_free(line, FALSE);
}

UpExit up_cli_fail(const GError *error) {
  g_autofree char *line = up_cli_error_line(error);

  g_printerr("%s\n", line);
  return up_cli_error_status(error);
}

UpExit up_cli_usage_error(const char *format, ...) {
  va_list arguments;

  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);

  g_autofree char *valid = g_utf8_make_valid(message, -1);
  g_printerr("upstar-cli: %s\n%s\n", valid, _("Try “upstar-cli --help”."));
  return UP_EXIT_USAGE;
}

bool up_cli_print_line(const char *line) {
  if (puts(line) >= 0 && fflush(stdout) == 0)
    return true;
  g_printerr("error: %s: %s\n", _("cannot write the output"), g_strerror(errno));
  return false;
}
