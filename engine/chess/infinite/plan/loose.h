/* Moves of the defender's that a plan overlooks. Private to this folder.
 *
 * A main line is no evidence where he has a man at large. These moves show one, and are *loose*:
 * - a piece goes where it cannot be taken, in a direction in which no line sends it;
 * - a pawn that is in no line captures;
 * - the king takes a man whom a line moves, or sets out on a long walk. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/state.h"

/* For a position with the defender to move. `roles` is of UpChessMove: the moves of all lines, and
 * one to his own square for each man who is taken. It looks at those men and at the listed ones. It
 * fails with a loose move; or with no error, if the worker halts. */
bool up_plan_check_loose(UpWorker *worker, const UpChess *chess, const GArray *roles,
                         GError **error);

/* For the same position: whether the winner has a piece at large that no line moves. It might win
 * sooner than the plan does. */
bool up_plan_has_idle_piece(const UpChess *chess, const GArray *roles);
