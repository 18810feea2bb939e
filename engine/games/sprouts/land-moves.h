/* The moves in a land. */
#pragma once

#include "engine/games/sprouts/land.h"

/* Returns false to end the listing. */
typedef bool (*UpOutlineFunc)(const UpOutline *outline, gpointer data);

/* Visits what each move leaves, not yet simplified. Moves that differ only by swapping boundaries
 * that are alike are visited as one. */
void up_land_foreach_option(const guint32 *key, UpOutlineFunc visit, gpointer data);
