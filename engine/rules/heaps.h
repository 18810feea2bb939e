/* Positions that are a row of heaps, of any size up to the limit on numbers.
 *
 * The move h2=5 leaves five counters in the second heap. Where a heap can be split it is a row:
 * h2=1+3 leaves two heaps in its place, and h2=5~front takes from the row's first counter on. A
 * move's one cell is the heap's index. */
#pragma once

#include "engine/rules/heap-rule.h"
#include "engine/rules/ruleset.h"

/* `position` has UP_SHAPE_HEAPS in all of these. Edits return new positions. */

guint up_heaps_count(const UpPosition *position);
mpz_srcptr up_heaps_size(const UpPosition *position, guint heap);

/* `size` is not negative. The index one past the last heap adds a heap. */
UpPosition *up_heaps_set(const UpPosition *position, guint heap, mpz_srcptr size);
UpPosition *up_heaps_remove(const UpPosition *position, guint heap);

/* One heap under the same rules. */
UpPosition *up_heaps_lone(const UpPosition *position, mpz_srcptr size);

/* NULL if each side has its own amounts; and here alone, for a position of another shape. */
const UpHeapRule *up_heaps_rule(const UpPosition *position);

/* Whether a set or a code is part of the text form. Only then can it be changed. */
bool up_heaps_shows_rule(const UpPosition *position);
UpPosition *up_heaps_set_rule(const UpPosition *position, const char *text, GError **error);

/* Of guint32, rising: the amounts that a side may take. NULL in a game that has a rule. */
const GArray *up_heaps_amounts(const UpPosition *position, UpSide side);

/* These are for a position that has amounts, whose text is a list with commas. */
char *up_heaps_amounts_text(const UpPosition *position, UpSide side, const char *comma);
UpPosition *up_heaps_set_amounts(const UpPosition *position, UpSide side, const char *text,
                                 GError **error);
UpPosition *up_heaps_swap_amounts(const UpPosition *position);

/* The move that leaves `size` counters in a heap, legal or not. The caller frees its text. */
UpMove up_heaps_move(UpSide side, guint heap, mpz_srcptr size);

/* The same for a row, with so many counters left before and after those that are taken. */
UpMove up_heaps_row_move(UpSide side, guint heap, mpz_srcptr before, mpz_srcptr after);
bool up_heaps_allows(const UpPosition *position, UpSide side, guint heap, mpz_srcptr before,
                     mpz_srcptr after);

/* Reads a move's text. False if it is malformed. */
bool up_heaps_parse_move(const char *move, guint *heap, mpz_ptr before, mpz_ptr after);

/* For rulesets. */

/* The fields of an UpRuleset that are the same for every game of taking from one heap. */
#define UP_HEAPS_RULESET(reader)                                                                   \
  .shape = UP_SHAPE_HEAPS, .read = (reader), .print = up_heaps_print, .clear = up_heaps_clear,     \
  .read_move = up_heaps_read_move, .play = up_heaps_play

UpPosition *up_heaps_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                          GError **error);

/* Left's and Right's amounts come before the heaps. In one string, bars part the three. */
UpPosition *up_heaps_read_with_amounts(const UpRuleset *ruleset, const UpArgument *arguments,
                                       guint n_arguments, GError **error);

/* Heaps alone, under a rule of the ruleset's own: the text of a set or a code, or else NULL. */
UpPosition *up_heaps_read_under(const UpRuleset *ruleset, UpHeapKind kind, const char *rule,
                                const UpArgument *arguments, guint n_arguments, GError **error);

/* A set or a code comes before the heaps. In one string, a bar parts the two. */
UpPosition *up_heaps_read_with_rule(const UpRuleset *ruleset, UpHeapKind kind,
                                    const UpArgument *arguments, guint n_arguments, GError **error);

void up_heaps_print(const UpPosition *position, GString *text);
void up_heaps_clear(UpPosition *position);
bool up_heaps_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move);
UpPosition *up_heaps_play(const UpPosition *position, UpSide side, const char *text);
