/* Positions that are a row of heaps, of any size up to the limit on numbers.
 *
 * The move h2=5 leaves five counters in the second heap. Its one cell is the heap's index. */
#pragma once

#include "engine/rules/ruleset.h"

enum {
  UP_LIMIT_HEAP_TABLE = 10000000, /* the largest heap that is reached by counting up */
  UP_LIMIT_AMOUNTS = 1000,        /* in one side's set */
};

/* `position` has UP_SHAPE_HEAPS in all of these. Edits return new positions. */

guint up_heaps_count(const UpPosition *position);
mpz_srcptr up_heaps_size(const UpPosition *position, guint heap);

/* `size` is not negative. The index one past the last heap adds a heap. */
UpPosition *up_heaps_set(const UpPosition *position, guint heap, mpz_srcptr size);
UpPosition *up_heaps_remove(const UpPosition *position, guint heap);

/* Of guint32, rising: the amounts that a side may take. NULL in a game where any will do. */
const GArray *up_heaps_amounts(const UpPosition *position, UpSide side);

/* These are for a position that has amounts, whose text is a list with commas. */
char *up_heaps_amounts_text(const UpPosition *position, UpSide side, const char *comma);
UpPosition *up_heaps_set_amounts(const UpPosition *position, UpSide side, const char *text,
                                 GError **error);
UpPosition *up_heaps_swap_amounts(const UpPosition *position);

/* The move that leaves `size` counters in a heap, legal or not. The caller frees its text. */
UpMove up_heaps_move(UpSide side, guint heap, mpz_srcptr size);

/* Reads a move's text. False if it is malformed or names no heap of the position. */
bool up_heaps_parse_move(const UpPosition *position, const char *move, guint *heap, mpz_ptr size);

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

void up_heaps_print(const UpPosition *position, GString *text);
void up_heaps_clear(UpPosition *position);
bool up_heaps_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move);
UpPosition *up_heaps_play(const UpPosition *position, UpSide side, const char *text);
