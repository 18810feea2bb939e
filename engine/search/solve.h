/* The questions that can be asked of a sum of positions. They know no particular game, run inside a
 * job, and use all of the engine's workers. When a budget ends the worker halts (see halt.h). */
#pragma once

#include "engine/ordinals/ordinal.h"
#include "engine/rules/open.h"
#include "engine/values/value.h"

/* Whether the sum has a value, which only one with sudden death or an open game can lack. If not,
 * it sets `why`, unless that is NULL; and the functions below that give values halt with that
 * reason. */
bool up_sum_has_value(UpWorker *worker, const UpSum *sum, char **why);
bool up_position_has_value(UpWorker *worker, const UpPosition *position, char **why);

UpValue up_solve_value(UpWorker *worker, const UpSum *sum);

/* The value of one position. */
UpValue up_solve_position(UpWorker *worker, const UpPosition *position);

/* The Grundy value of an impartial sum, which may be far beyond the largest nimber. */
void up_solve_grundy(UpWorker *worker, const UpSum *sum, mpz_ptr grundy);

/* The same for one that may be infinite. Never NULL. It may set `basis`, unless that is NULL, to
 * the theorem or the period that the answer rests on. */
UpOrdinal *up_solve_ordinal_grundy(UpWorker *worker, const UpSum *sum, char **basis);

/* The game value of an open game (open.h). Never NULL. The note starts empty. */
UpOrdinal *up_solve_game_value(UpWorker *worker, const UpSum *sum, UpValueQuestion question,
                               UpValueNote *note);

/* Whether a position that has a solver, or a Grundy value in closed form, has this one. */
bool up_solve_has_grundy(UpWorker *worker, const UpPosition *position, mpz_srcptr value);

/* The rest search for a win, and need the canonical forms of small parts only. */

bool up_solve_wins_first(UpWorker *worker, const UpSum *sum, UpSide side);
UpOutcome up_solve_outcome(UpWorker *worker, const UpSum *sum);
UpOutcome up_solve_outcome_with_basis(UpWorker *worker, const UpSum *sum, char **basis);

/* The first `limit` winning moves, term by term. Never NULL. */
UpMoveList *up_solve_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side, guint limit);

/* Perfect play: a winning move if there is one, and else up_sum_plausible_move(). Sets `wins`.
 * NULL if `side` cannot move. */
UpMove *up_solve_best_move(UpWorker *worker, const UpSum *sum, UpSide side, bool *wins);

/* A move chosen by a guess at what it leaves, quickly and with no promise: for lost positions, and
 * for those too large to solve. NULL if `side` cannot move. */
UpMove *up_sum_plausible_move(UpWorker *worker, const UpSum *sum, UpSide side);

/* Gives a chosen move its layout, if its game has any, and returns it. NULL stays NULL. */
UpMove *up_sum_lay_out_move(UpWorker *worker, const UpSum *sum, UpMove *move);
