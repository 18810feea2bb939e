/* Pieces of the defender's that a plan overlooks. Private to this folder.
 *
 * A main line is no evidence where he has a piece at large that never comes into it. A piece is
 * *loose* if it can move without being taken. Pawns, the king and the men of patterns do not count.
 */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/state.h"

/* For a position with the defender to move. `named` is of UpPlaced, and is sorted here: the pieces
 * that move or are taken in some line. It fails with a safe move of any other listed piece; or with
 * no error, if the worker halts. */
bool up_plan_check_loose(UpWorker *worker, const UpChess *chess, GArray *named, GError **error);

static inline bool up_plan_is_piece(UpMan man) {
  return man.kind != UP_NO_MAN && man.kind != UP_PAWN && man.kind != UP_KING;
}
