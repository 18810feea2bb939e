/* Counting sequences of moves, which tests a move generator against another. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/chess.h"

#include <gmp.h>

/* The sequences of `depth` legal moves that all start and end in a box. Men outside it still attack
 * and block. It fails if the box holds too many men, and it may halt. */
bool up_chess_perft(UpWorker *worker, const UpChess *chess, guint depth, UpBox box, mpz_ptr count,
                    GError **error);
