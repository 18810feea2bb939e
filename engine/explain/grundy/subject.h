/* The arguments of a question about a game of heaps. */
#pragma once

#include "engine/rules/heaps.h"
#include "engine/rules/sum.h"

/* The sum's one term, borrowed, if it has an UpHeapRule; or NULL. */
const UpPosition *up_heap_game_of(const UpSum *sum);

/* The same, with an error that names the function. */
const UpPosition *up_heap_game_need(const UpSum *sum, const char *function, GError **error);

/* A whole number from 0 to `limit`. */
bool up_heap_count_read(mpq_srcptr number, guint32 limit, guint32 *count, GError **error);
