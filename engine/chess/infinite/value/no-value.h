/* Verdicts that need no search for a mate. The first two return NULL if they have none to give. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

/* Where the game is over or cannot have been reached, the defender has no king, or the winner's
 * material can never mate. */
UpChessVerdict *up_chess_verdict_by_rules(const UpChess *chess, UpSide winner);

/* Where the defender has a refuge, and none of the above holds. If he is to move, the line is a
 * move that keeps it. It may halt. */
UpChessVerdict *up_chess_verdict_by_refuge(UpWorker *worker, const UpChess *chess, UpSide winner);

/* From a verdict that gives the defender a value: no value if it has a mating tree, and otherwise
 * unknown. Never NULL. */
UpChessVerdict *up_chess_verdict_by_defeat(const UpChessVerdict *defenders, UpSide winner);
