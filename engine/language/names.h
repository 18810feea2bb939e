/* The names that the language knows, for completion and for help. Any thread may ask. */
#pragma once

#include <glib.h>

typedef enum {
  UP_NAME_RULESET,
  UP_NAME_FUNCTION,
  UP_NAME_CONSTANT, /* Left, Right, true, false */
  UP_NAME_EXAMPLE,  /* what goes between the quotes of Example("…") */
} UpNameKind;

typedef struct {
  UpNameKind kind;
  const char *name;    /* static */
  char *usage;         /* "Walls(G, t)"; the array owns it */
  const char *summary; /* translated, and static */
} UpName;

/* A new array of UpName, kind by kind. Free it with g_array_unref(). */
GArray *up_names(void);
