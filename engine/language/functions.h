/* The functions and constants of the language. Private to it.
 *
 * A new function is one entry in the table of functions.c. The evaluator checks its arguments
 * against the entry, and adds the column to its errors. */
#pragma once

#include "engine/language/evaluate.h"

typedef struct {
  UpWorker *worker;
  const UpRequest *request;
  UpResult *const *arguments;
  guint n_arguments;
  const char *name; /* of the function, as its entry spells it */
} UpCall;

typedef struct {
  const char *name;
  const char *usage;
  const char *summary; /* marked for gettext */
  /* A letter for each: g game, n number, p player, s string, l list. A final ? makes the last one
   * optional, and a final * lets it come any number of times. */
  const char *parameters;
  UpResult *(*apply)(const UpCall *call, GError **error);
} UpFunction;

typedef struct {
  const char *name;
  const char *summary; /* marked for gettext */
  UpResultKind kind;   /* truth, player or outcome */
  int which;
} UpConstant;

/* Each table ends with an entry that has no name. */
const UpFunction *up_functions(void);
const UpFunction *up_figure_functions(void);
const UpConstant *up_constants(void);

/* These ignore letter case, and return NULL for an unknown name. */
const UpFunction *up_function_find(const char *name);
const UpConstant *up_constant_find(const char *name);

/* The known name that `name` is most likely a slip for, or NULL. */
const char *up_name_suggest(const char *name, const UpScope *scope);

UpResult *up_constant_result(const UpConstant *constant);

/* A position of a ruleset, from arguments that are strings or numbers. */
UpResult *up_ruleset_apply(const UpRuleset *ruleset, const UpCall *call, GError **error);

/* The value as a result. Never NULL. */
UpResult *up_result_of_value(UpWorker *worker, UpValue value);

/* The game's form if it is one literal position, borrowed; or NULL. */
UpForm *up_result_literal(const UpResult *game);

/* The sum of the terms' negatives, which are charged to the budget. Never NULL. */
UpSum *up_negate_game(UpWorker *worker, const UpSum *sum);

/* The two games must stand in one of these `relations`, which is an UpRelations. */
bool up_sums_are_related(UpWorker *worker, const UpSum *g, const UpSum *h, guint relations);

/* For messages: "a game", "a list". */
const char *up_result_kind_name(UpResultKind kind);
