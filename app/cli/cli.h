/* What the commands of upstar-cli share: the options, the engine, and how failures are told. It
 * belongs to the main thread. */
#pragma once

#include "engine/language/evaluate.h"

typedef enum {
  UP_EXIT_ANSWERED = 0,
  UP_EXIT_BAD_INPUT = 1,
  UP_EXIT_USAGE = 2,
  UP_EXIT_UNKNOWN = 3,
} UpExit;

typedef struct UpCli UpCli;

/* Reads a command's arguments: its own `options`, which may be NULL, and --threads, --memory,
 * --time-limit and --help. An argument such as -1/2 is an operand. `usage` is the command's name
 * and operands, and `summary` a translated sentence; both are for --help, which prints and exits.
 * After wrong usage it prints why, and returns NULL: exit with UP_EXIT_USAGE. */
UpCli *up_cli_new(char **arguments, const char *usage, const char *summary,
                  const GOptionEntry *options);

void up_cli_free(UpCli *cli);

/* The arguments that are not options, ended by NULL. */
const char *const *up_cli_operands(const UpCli *cli);

/* Runs a job and waits for it, with progress on a terminal. The job has what is left of the time
 * limit, if the user gave one, and else the spec's. */
gpointer up_cli_run(UpCli *cli, const UpJobSpec *spec, GError **error);

/* Starts the time limit afresh, for the next expression. */
void up_cli_restart_clock(UpCli *cli);

/* Evaluates a line, with Open, and remembers any name that it gives. `length` may be -1. A position
 * becomes its value if `resolve` is set, and otherwise stays unsolved. */
UpResult *up_cli_evaluate(UpCli *cli, const char *text, gssize length, bool resolve,
                          GError **error);

/* "error", "unknown" or "no value", and the exit status that goes with it. */
const char *up_cli_error_label(const GError *error);
UpExit up_cli_error_status(const GError *error);

/* "memory" or "time" if that budget ended; otherwise NULL. */
const char *up_cli_error_budget(const GError *error);

/* The error on one line, after its label: "error: column 3: …". */
char *up_cli_error_line(const GError *error);

/* Prints that line on standard error, and returns the exit status. */
UpExit up_cli_fail(const GError *error);

/* Prints a complaint about the arguments on standard error, and returns UP_EXIT_USAGE. */
UpExit up_cli_usage_error(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Writes a line of UTF-8 on standard output at once, or says on standard error why it cannot. */
bool up_cli_print_line(const char *line);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpCli, up_cli_free)
