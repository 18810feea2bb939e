/* Black's value is White's in the reversed game. These turn what is found there back. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

UpChessMove up_chess_move_reversed(UpChessMove move);

/* Turns the line, the rays and the tree of a verdict that nobody else holds yet. */
void up_chess_verdict_reverse(UpChessVerdict *verdict);
