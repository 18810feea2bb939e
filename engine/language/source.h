/* A line that is being read, and the first fault found in it. Private to the language. */
#pragma once

#include "engine/base/halt.h"

typedef struct {
  UpWorker *worker;
  const char *text; /* valid UTF-8, ended by NUL */
  GError *error;
  const char *halted_at; /* the place that was being worked on when the worker halted */
} UpSource;

/* Records a fault at a place in the text, unless there is one already. These return NULL. */
gpointer up_source_fail(UpSource *source, const char *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gpointer up_source_fail_limit(UpSource *source, const char *place, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
gpointer up_source_fail_nesting(UpSource *source, const char *place);

/* As above, with an error from elsewhere, which it frees. */
gpointer up_source_take_error(UpSource *source, const char *place, GError *error);

/* True after a fault, or once the worker has halted. Recursive functions call it on entry. */
bool up_source_stopped(UpSource *source, const char *place);

/* Hands over the fault, or else the reason for the halt. True if there is neither. */
bool up_source_finish(UpSource *source, GError **error);

guint up_source_column(const UpSource *source, const char *place);

/* The text from `start` to `end`, shortened to suit a message. */
char *up_source_excerpt(const char *start, const char *end);
