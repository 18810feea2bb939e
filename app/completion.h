/* The names that could finish the word before the cursor. */
#pragma once

#include "engine/language/result.h"

typedef struct {
  char *name;
  char *help; /* its usage and what it does; empty for a name that the user gave */
  bool takes_arguments;
} UpCompletion;

/* Of UpCompletion. `before` is the text up to the cursor, and `length` is set to the characters of
 * its last word. Empty inside quotes, and where there is no word. `scope` may be NULL. */
GArray *up_completions(const char *before, const UpScope *scope, guint *length);
