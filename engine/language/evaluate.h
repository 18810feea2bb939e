/* Reading and evaluating one line of the expression language, inside a job.
 *
 * Evaluation changes nothing that it is given, so a job that calls it may be restarted. A line that
 * names its result hands the name back, and the caller adds it to the scope. */
#pragma once

#include "engine/language/result.h"

/* The program's answer to Open("path"). It runs on a worker. */
typedef UpSum *(*UpOpenFunc)(UpWorker *worker, const char *path, gpointer data, GError **error);

typedef struct {
  const char *text;
  gssize length;        /* in bytes, or -1 if the text ends with NUL */
  const UpScope *scope; /* optional */
  UpOpenFunc open;      /* optional: without it, Open is an error */
  gpointer open_data;
  /* The result is only to be printed, so solve a position at once. A line that names its result
   * still gives the position: see up_result_resolve(). */
  bool resolve;
} UpRequest;

typedef struct {
  UpResult *result;
  char *name; /* G, for a line G := …; otherwise NULL */
  char *echo; /* how the line was read, in Unicode; a long one ends in an ellipsis */
  char *note; /* optional: up_sum_note() of some position in the line */
} UpEvaluation;

/* Positions stay unsolved, except where the line asks about them. Errors that have a place in the
 * text start with its column, and so do the limits that halt the worker. */
UpEvaluation *up_evaluate(UpWorker *worker, const UpRequest *request, GError **error);

void up_evaluation_free(UpEvaluation *evaluation);

/* Reads a text that must be a sum of positions, with no names and no Open. A value counts as a
 * literal position. */
UpSum *up_read_sum(UpWorker *worker, const char *text, GError **error);

/* The column that an error from this module names, in characters from 1; or 0. */
guint up_error_column(const GError *error);

/* Makes an error name this column, unless it names one already or is not about bad input. */
void up_error_add_column(GError **error, guint column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpEvaluation, up_evaluation_free)
