/* Misère play, in which whoever moves last loses, for sums of impartial games.
 *
 * Nothing here rests on a value: games that are equal in normal play can differ under this rule,
 * and G + G need not be like 0. These run on a job's first worker, and halt as those of solve.h do.
 * They halt with UP_ERROR_INPUT if the sum is not impartial. */
#pragma once

#include "engine/rules/sum.h"

/* UP_OUTCOME_N or UP_OUTCOME_P. A game with no move is N. */
UpOutcome up_misere_outcome(UpWorker *worker, const UpSum *sum);

/* The first `limit` winning moves, term by term. Never NULL. */
UpMoveList *up_misere_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side, guint limit);

/* Perfect play: a winning move if there is one, and else up_misere_plausible_move(). Sets `wins`.
 * NULL if there is no move. */
UpMove *up_misere_best_move(UpWorker *worker, const UpSum *sum, UpSide side, bool *wins);

/* A move that keeps the game going, chosen quickly and with no promise. NULL if there is none. */
UpMove *up_misere_plausible_move(UpWorker *worker, const UpSum *sum, UpSide side);
