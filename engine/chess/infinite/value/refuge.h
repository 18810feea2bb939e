/* Proofs that Black is never mated, because he can keep the game within finitely many positions. */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/state.h"

typedef enum {
  UP_REFUGE_NONE,      /* none was found, which proves nothing */
  UP_REFUGE_CAPTURE,   /* he captures at once, and what is left can never mate */
  UP_REFUGE_PERPETUAL, /* he checks for ever, or until White can no longer mate */
  UP_REFUGE_FINITE,    /* White has finitely many moves each time, and none forces mate */
} UpRefuge;

/* The game is not over, and Black has a king. If a refuge is found with Black to move, `move` keeps
 * it. The effort is counted in positions. It may halt. */
UpRefuge up_chess_find_refuge(UpWorker *worker, const UpChess *chess, UpChessMove *move);
