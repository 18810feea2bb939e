/* A sum of positions from any rulesets. It is immutable and reference-counted, and edits return new
 * sums that take their own references. The empty sum is zero.
 *
 * In a sum of several terms a move's text starts with its term, counted from 1: 2:a1-a2. */
#pragma once

#include "engine/rules/ruleset.h"

typedef struct {
  guint n_terms;
  UpPosition *terms[];
} UpSum;

UpSum *up_sum_new(UpPosition *const *terms, guint n_terms);
UpSum *up_sum_ref(const UpSum *sum);
void up_sum_unref(UpSum *sum);

UpSum *up_sum_insert(const UpSum *sum, guint index, const UpPosition *term);
UpSum *up_sum_replace(const UpSum *sum, guint index, const UpPosition *term);
UpSum *up_sum_remove(const UpSum *sum, guint index);
UpSum *up_sum_add(const UpSum *first, const UpSum *second);

/* True if each term is impartial by its rules, or is written as a nimber. */
bool up_sum_is_impartial(const UpSum *sum);

/* False if some term is on an endless board (transfinite.h), or is an open game (open.h). */
bool up_sum_is_short(const UpSum *sum);

/* The first `limit` plain moves, term by term. There are none once a term is won (sudden.h). */
UpMoveList *up_sum_list_moves(const UpSum *sum, UpSide side, guint limit);
bool up_sum_can_move(const UpSum *sum, UpSide side);

/* Fails if the move is not legal. It reads the move's side, term and text. Rights in the other
 * terms lapse. */
UpSum *up_sum_play(const UpSum *sum, const UpMove *move, GError **error);

char *up_sum_move_text(const UpSum *sum, const UpMove *move);

/* The same without its layout, to show. */
char *up_sum_move_name(const UpSum *sum, const UpMove *move);

/* Reads a legal move of `side`, with its cells. */
UpMove *up_sum_read_move(const UpSum *sum, UpSide side, const char *text, GError **error);

/* The same, but the term's number may be left out if the move is legal in one term alone. */
UpMove *up_sum_read_bare_move(const UpSum *sum, UpSide side, const char *text, GError **error);

/* The first `note` of any term, borrowed; or NULL. */
const char *up_sum_note(const UpSum *sum);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpSum, up_sum_unref)
