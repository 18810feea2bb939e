/* The edits of a whole position, which the window offers for any game that has them. Each field is
 * optional, and each edit returns a new position. */
#pragma once

#include "engine/rules/ruleset.h"

typedef struct {
  guint rows;
  guint columns;
} UpExtent;

/* An edit that has a button of its own. Its texts are marked for gettext. */
typedef struct {
  const char *title; /* a word or two, ending in … if it asks */
  const char *hint;
  const char *question;                        /* optional: what it asks for first */
  char *(*answer)(const UpPosition *position); /* with `question`: the answer as things stand */
  bool (*applies)(const UpPosition *position); /* optional */
  /* `answer` is NULL if nothing was asked. An error is shown to the user. */
  UpPosition *(*apply)(const UpPosition *position, const char *answer, GError **error);
  bool is_long; /* the answer may take many lines */
} UpCommand;

struct UpEditing {
  const UpCommand *commands; /* it ends with an entry that has no title */

  /* A rectangle of cells has these three. Its cells move by the shifts, as in up_grid_resize(). */
  UpExtent (*extent)(const UpPosition *position);
  UpExtent (*limit)(const UpRuleset *ruleset); /* the most that each side can be */
  UpPosition *(*resize)(const UpPosition *position, guint rows, guint columns, int row_shift,
                        int column_shift, GError **error);

  UpPosition *(*rotate)(const UpPosition *position);

  /* A drawing on a sheet has these three. It can be cleared, by reading the empty string. */
  UpPosition *(*tidy)(const UpPosition *position);
  bool (*is_tidy)(const UpPosition *position);
  bool (*is_blank)(const UpPosition *position);
};

extern const UpEditing up_grid_editing;
extern const UpEditing up_cake_editing;
extern const UpEditing up_graph_editing;

/* Never NULL, though the position may be. */
const UpEditing *up_editing_of(const UpPosition *position);

static inline UpExtent up_position_extent(const UpPosition *position) {
  return position->ruleset->editing->extent(position);
}

static inline guint up_editing_n_commands(const UpEditing *editing) {
  guint count = 0;

  while (editing->commands != NULL && editing->commands[count].title != NULL)
    count++;
  return count;
}
