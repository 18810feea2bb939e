/* The rules, asked of a whole position. Any thread may call these. */
#pragma once

#include "engine/chess/infinite/moves.h"

typedef enum {
  UP_CHESS_PLAYING,
  UP_CHESS_CHECK,
  UP_CHESS_CHECKMATE,
  UP_CHESS_STALEMATE,
} UpChessStatus;

/* For the side to move. With endlessly many men it is decided from the patterns' periods. It fails
 * with UP_ERROR_REACH where no move is found and they are too tangled to rule one out. */
bool up_chess_status(const UpChess *chess, UpChessStatus *status, GError **error);

/* Whether the side that is not to move is in check, which no game can lead to. */
bool up_chess_king_is_exposed(const UpChess *chess);

/* The position after a move. The error says why a move is not legal. */
UpChess *up_chess_play(const UpChess *chess, UpChessMove move, GError **error);
