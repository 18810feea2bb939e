/* How long a game can last. The players take turns, and may make any plain move, good or bad. Play
 * ends when the player whose turn it is has no move.
 *
 * So the lengths belong to the position, and not to its value: Nim(1,1) lasts two moves, and
 * Nim(9,9) up to eighteen. In a partizan game they depend on who starts. */
#pragma once

#include "engine/base/halt.h"
#include "engine/rules/sum.h"

typedef enum {
  UP_SHORTEST,
  UP_LONGEST,
} UpExtreme;

/* Each is an array of UpMove pointers, whose length is the length of play. */
typedef struct {
  GPtrArray *lines[2]; /* by UpExtreme: the first such line, in the order of the moves */
} UpPlayLines;

/* It visits every position that play can reach. The lines are never NULL, and count only if the
 * worker has not halted. */
UpPlayLines up_play_lines(UpWorker *worker, const UpSum *sum, UpSide first);
void up_play_lines_clear(UpPlayLines *lines);

/* The number of moves in the shortest or the longest play that `first` starts. */
guint up_play_length(UpWorker *worker, const UpSum *sum, UpSide first, UpExtreme extreme);

/* The same over both starters: the shorter of their shortest plays, or the longer of their longest.
 */
guint up_play_length_of_either(UpWorker *worker, const UpSum *sum, UpExtreme extreme);
