/* Moves that look sensible, with no search and no promise. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/state.h"

/* Of UpChessMove: some legal moves, the most plausible first. A move is weighed by the men that it
 * wins and leaves hanging, and then by how it nears the other king. It may halt. */
GArray *up_chess_plausible_moves(UpWorker *worker, const UpChess *chess);
