/* What an expression stands for, and the names given to earlier results.
 *
 * Results and scopes are immutable, reference-counted and independent of the store, so any thread
 * may use them. */
#pragma once

#include "engine/ordinals/ordinal.h"
#include "engine/rules/open.h"
#include "engine/values/form.h"

typedef enum {
  UP_RESULT_POSITION, /* `sum`, unsolved */
  UP_RESULT_VALUE,    /* `form`, which is canonical; `sum` holds it as one literal position */
  UP_RESULT_TRUTH,    /* `truth` */
  UP_RESULT_OUTCOME,  /* `outcome` */
  UP_RESULT_RELATION, /* `relation` */
  UP_RESULT_PLAYER,   /* `player` */
  UP_RESULT_STRING,   /* `text` */
  UP_RESULT_MOVE,     /* `text` */
  UP_RESULT_LIST,     /* `items`, none of which is an unsolved game or a figure */
  UP_RESULT_FIGURE,   /* `text` names its function, and `items` are the arguments */
  UP_RESULT_ORDINAL,  /* `ordinal` */
  UP_RESULT_NIMBER,   /* ∗`ordinal`, which is infinite; `sum` holds it as one Nim heap */
} UpResultKind;

typedef struct UpResult UpResult;

/* Read the fields freely, and change none. Those that the kind does not use are zero. */
struct UpResult {
  gatomicrefcount references;
  UpResultKind kind;
  UpSum *sum;
  UpForm *form;
  UpOrdinal *ordinal;
  bool is_structure;   /* of a position: it is a monoid or a tree, and not yet the game on it */
  bool has_lost_moves; /* of a named game: some part of it has given way to its value */
  bool is_bound;       /* of an ordinal: the answer is at most this; of a list: it holds one such */
  bool truth;
  UpOutcome outcome;
  UpRelation relation;
  UpSide player;
  char *text;
  guint n_items;
  UpResult **items;
  guint depth;   /* of lists within lists */
  char *basis;   /* what the answer rests on, or NULL if it is exact */
  char *warning; /* optional: a sentence that is shown with it, and is no part of its text */
};

/* These take new references, and copy texts. */
UpResult *up_result_new_position(const UpSum *sum);
UpResult *up_result_new_value(UpForm *canonical);
UpResult *up_result_new_structure(const UpSum *sum);
UpResult *up_result_new_ordinal(const UpOrdinal *ordinal);
UpResult *up_result_new_truth(bool truth);
UpResult *up_result_new_outcome(UpOutcome outcome);
UpResult *up_result_new_relation(UpRelation relation);
UpResult *up_result_new_player(UpSide player);
UpResult *up_result_new_string(const char *text);
UpResult *up_result_new_move(const char *text);
UpResult *up_result_new_list(UpResult *const *items, guint n_items);
UpResult *up_result_new_figure(const char *name, UpResult *const *arguments, guint n_arguments);

/* The game value of an open game, with its basis. Never NULL. */
UpResult *up_result_of_game_value(UpWorker *worker, const UpSum *sum, UpValueQuestion question);

/* The result with a basis, which may be NULL. Lists, figures and strings take none from here. */
UpResult *up_result_with_basis(const UpResult *result, const char *basis);

UpResult *up_result_ref(const UpResult *result);
void up_result_unref(UpResult *result);

/* True for a position, a value and a nimber: each has a `sum` that can be drawn and played. */
bool up_result_is_game(const UpResult *result);

/* An ordinal, a natural number, or the string of either. */
UpOrdinal *up_result_as_ordinal(UpWorker *worker, const UpResult *result, GError **error);

/* The result as it prints: the position of a game becomes its value, and all else stays. Never
 * NULL. */
UpResult *up_result_resolve(UpWorker *worker, const UpResult *result);

/* The same for a game that must stay one: an open game, which prints as an ordinal, halts. */
UpResult *up_result_resolve_as_game(UpWorker *worker, const UpResult *game);

/* Names ignore letter case. NULL is the empty scope, in every function here. */
typedef struct UpScope UpScope;

/* A new scope in which `name` stands for `result`. */
UpScope *up_scope_bind(const UpScope *scope, const char *name, const UpResult *result);

/* The result, borrowed; or NULL. */
const UpResult *up_scope_find(const UpScope *scope, const char *name);

/* The names as they were typed, in alphabetical order. */
guint up_scope_size(const UpScope *scope);
const char *up_scope_name(const UpScope *scope, guint index);

UpScope *up_scope_ref(const UpScope *scope);
void up_scope_unref(UpScope *scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpResult, up_result_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpScope, up_scope_unref)
