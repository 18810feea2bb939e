/* Positions that are a row of heaps, of any size up to the limit on numbers.
 *
 * The move h2=5 leaves five counters in the second heap. Its one cell is the heap's index. */
#pragma once

#include "engine/rules/ruleset.h"

/* `position` has UP_SHAPE_HEAPS in all of these. Edits return new positions. */

guint up_heaps_count(const UpPosition *position);
mpz_srcptr up_heaps_size(const UpPosition *position, guint heap);

/* `size` is not negative. The index one past the last heap adds a heap. */
UpPosition *up_heaps_set(const UpPosition *position, guint heap, mpz_srcptr size);
UpPosition *up_heaps_remove(const UpPosition *position, guint heap);

/* The move that leaves `size` counters in a heap, legal or not. The caller frees its text. */
UpMove up_heaps_move(UpSide side, guint heap, mpz_srcptr size);

/* For rulesets. */

UpPosition *up_heaps_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                          GError **error);
void up_heaps_print(const UpPosition *position, GString *text);
void up_heaps_clear(UpPosition *position);

/* Reads a move's text. False if it is malformed or names no heap of the position. */
bool up_heaps_read_move(const UpPosition *position, const char *move, guint *heap, mpz_ptr size);
