/* A move as text: its two spots, counted from 1, as in 1-2. Where a spot could be met in either of
 * its corners, the first is a and the second b: 4a-5. The boundaries that end on the curve's left
 * follow in brackets, each named by any of its spots: 1-1(2,3). */
#pragma once

#include "engine/games/sprouts/map.h"

void up_sprouts_move_print(const UpSproutsMap *map, const UpSproutsMove *move, GString *text);

/* Reads a move that the map allows from the start of a text, and returns the rest. */
const char *up_sprouts_move_read(const UpSproutsMap *map, const char *text, UpSproutsMove *move,
                                 GError **error);
