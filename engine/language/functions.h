/* The functions and constants of the language. Private to it.
 *
 * A new function is one entry in one of the tables. The evaluator checks its arguments
 * against the entry, and adds the column to its errors. */
#pragma once

#include "engine/chess/infinite/notation/record.h"
#include "engine/language/evaluate.h"
#include "engine/ordinals/well-tree.h"

enum {
  UP_LONGEST_LIST = 1 << 20,
  UP_BYTES_PER_ITEM = 256, /* a result with its sum and position, or with a move's text */
};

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
  /* A letter for each: g game, m game for misère play, n number, o ordinal, p player, s string, l
   * list, x anything exact, b anything, even an upper bound. Each final ? makes one more optional,
   * and a final * lets the last come any number of times. */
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
const UpFunction *up_value_functions(void);
const UpFunction *up_operator_functions(void);
const UpFunction *up_class_functions(void);
const UpFunction *up_uptimal_functions(void);
const UpFunction *up_position_functions(void);
const UpFunction *up_figure_functions(void);
const UpFunction *up_impartial_functions(void);
const UpFunction *up_heap_functions(void);
const UpFunction *up_chomp_functions(void);
const UpFunction *up_monoid_chomp_functions(void);
const UpFunction *up_monoid_functions(void);
const UpFunction *up_pawn_functions(void);
const UpFunction *up_chess_functions(void);
const UpFunction *up_chess_plan_functions(void);
const UpFunction *up_chess_tree_functions(void);
const UpFunction *up_tree_functions(void);
const UpFunction *up_ordinal_functions(void);
const UpConstant *up_constants(void);

/* Each table of functions in turn, and then NULL. */
const UpFunction *up_function_table(guint index);

/* These ignore letter case, and return NULL for an unknown name. */
const UpFunction *up_function_find(const char *name);
const UpConstant *up_constant_find(const char *name);

/* True if a result may not be given this name. */
bool up_name_is_reserved(const char *name);

/* True for a function whose result is always an ordinal, so that a + after it is theirs. */
bool up_name_gives_ordinal(const char *name, gsize length);

/* The known name that `name` is most likely a slip for, or NULL. */
const char *up_name_suggest(const char *name, const UpScope *scope);

UpResult *up_constant_result(const UpConstant *constant);

/* A position of a ruleset, from arguments that are strings or numbers. Chomp also takes a monoid.
 */
UpResult *up_ruleset_apply(const UpRuleset *ruleset, const UpCall *call, GError **error);

/* The value as a result. Never NULL. */
UpResult *up_result_of_value(UpWorker *worker, UpValue value);

/* Takes a position, or NULL, which it returns. */
UpResult *up_result_of_position(UpPosition *owned);

/* An argument, if it is a well-founded tree. Borrowed. */
const UpWellTree *up_call_tree(const UpCall *call, guint index, GError **error);

/* The first argument, if it is one position of infinite chess. Borrowed. */
const UpPosition *up_call_chess(const UpCall *call, GError **error);

/* The same as a string for other programs, cut off at the box of any second argument. */
UpResult *up_call_chess_export(const UpCall *call, UpChessFormat format, GError **error);

/* An integer as a result. */
UpResult *up_result_of_integer(mpz_srcptr integer);

/* Takes an ordinal or NULL. It fails beyond a limit. */
UpResult *up_result_of_ordinal(UpOrdinal *owned, GError **error);

/* Takes the result and the basis, which may be NULL. */
UpResult *up_result_resting_on(UpResult *result, char *basis);

/* A finite ordinal as the number that it is. Anything else stays. */
UpResult *up_result_as_number(const UpResult *result);

/* False, with an error, unless it is a game. */
bool up_result_check_game(const UpResult *result, GError **error);

/* Whether two results are to be compared as ordinals, and how they then stand. */
bool up_results_are_ordinals(const UpResult *a, const UpResult *b);
bool up_compare_ordinal_results(UpWorker *worker, const UpResult *a, const UpResult *b,
                                UpRelation *relation, GError **error);

/* The value of an argument that is a game or a number. */
UpValue up_call_value(const UpCall *call, guint index);

/* For lists: an array that owns its results, and the list of them; the list of an array of UpValue;
 * and NULL, with the error for a list beyond UP_LONGEST_LIST. */
GPtrArray *up_items_new(void);
UpResult *up_result_of_items(GPtrArray *items);
UpResult *up_result_of_values(UpWorker *worker, const GArray *values);
UpResult *up_fail_long_list(GError **error);

/* Some moves of a game as a list; or NULL, with that error, if they are truncated. */
UpResult *up_result_of_moves(UpWorker *worker, const UpSum *game, const UpMoveList *moves,
                             GError **error);

/* The two games must stand in one of these `relations`, which is an UpRelations. */
bool up_sums_are_related(UpWorker *worker, const UpSum *g, const UpSum *h, guint relations);

/* For messages: "a game", "a list". */
const char *up_result_kind_name(UpResultKind kind);

/* A whole number from `least` up. A larger one than 64 bits hold is given as their largest. */
bool up_read_count(const UpResult *argument, guint least, guint64 *count, GError **error);
