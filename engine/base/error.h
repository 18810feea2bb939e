/* The errors of the engine, and the limits on its input. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define UP_ERROR (up_error_quark())

typedef enum {
  UP_ERROR_INPUT,    /* Bad input. The message names the cause. */
  UP_ERROR_LIMIT,    /* Input beyond a limit below. The message has the word "limit". */
  UP_ERROR_NO_VALUE, /* The question is sound, but the position has no such value. */
  UP_ERROR_MEMORY,   /* Unknown: the memory budget ended. */
  UP_ERROR_TIME,     /* Unknown: the time budget ended. */
  UP_ERROR_STOPPED,  /* Unknown: the job was cancelled. */
  UP_ERROR_REACH,    /* Unknown: the answer lies beyond the limit of a solver's table. */
} UpError;

enum {
  UP_LIMIT_TEXT_BYTES = 32 << 20,
  UP_LIMIT_NESTING = 10000,
  UP_LIMIT_NUMBER_BITS = 65536,   /* for a numerator, and for a denominator */
  UP_LIMIT_MULTIPLE = G_MAXINT32, /* the largest nimber, and the largest multiple of up */
  UP_LIMIT_GRID_CELLS = 4096,
  UP_LIMIT_GRID_SIDE = 1024,
};

GQuark up_error_quark(void);

/* True if the question was sound, and a budget or a cancellation left it unanswered. */
bool up_error_is_unknown(const GError *error);

/* True if it is unknown for now, so that another try might answer. */
bool up_error_is_passing(const GError *error);
