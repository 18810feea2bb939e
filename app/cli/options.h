/* Tells a command's options from its operands, and reads the options that every command has. */
#pragma once

#include "engine/base/error.h"

typedef struct {
  guint threads;     /* 0 for the engine's default */
  guint64 memory;    /* likewise */
  double time_limit; /* seconds for each expression, or 0 */
  GStrv operands;    /* the caller frees these */
} UpOptions;

/* The other parameters are those of up_cli_new(). */
bool up_options_parse(UpOptions *options, char **arguments, const char *usage, const char *summary,
                      const GOptionEntry *entries, GError **error);
