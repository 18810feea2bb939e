/* The built-in positions that have names of their own, for Example("name"). */
#pragma once

#include "engine/rules/ruleset.h"

typedef struct {
  const char *name;
  const UpRuleset *ruleset;
  const char *text;    /* the string argument of its text form */
  const char *title;   /* this and the next are marked for gettext */
  const char *caption; /* a few words, for a gallery of its kind */
  const char *more[2]; /* any further string arguments */
} UpNamedExample;

/* Each list ends with an entry that has no name. */
const UpNamedExample *up_pawn_examples(void);
const UpNamedExample *up_tree_examples(void);
const UpNamedExample *up_monoid_examples(void);
const UpNamedExample *up_chess_examples(void);

/* Of all the lists together; NULL past the last. */
const UpNamedExample *up_example_at(guint index);

/* It ignores letter case, and returns NULL for an unknown name. */
const UpNamedExample *up_example_find(const char *name);

UpPosition *up_example_position(const UpNamedExample *example);

/* Whether this is some example's title, as translated. */
bool up_is_example_title(const char *title);
