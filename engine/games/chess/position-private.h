/* What the files of the ruleset Chess share. */
#pragma once

#include "engine/games/chess/position.h"
#include "engine/rules/open.h"

extern const UpOpenRules up_chess_open_rules;

void up_chess_position_clear(UpPosition *position);

/* The legal moves that end within the frame. */
void up_chess_list_moves(const UpPosition *position, UpSide side, UpMoveList *list);

/* The ruleset's form of a legal move. The caller frees its text. */
UpMove up_chess_plain_move(const UpPosition *position, UpChessMove move);
