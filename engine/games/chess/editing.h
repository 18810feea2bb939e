/* The edits of a whole position of Chess. */
#pragma once

#include "engine/games/chess/position.h"
#include "engine/rules/editing.h"

extern const UpEditing up_chess_editing;

/* With another frame, which may be empty. */
UpPosition *up_chess_position_framed(const UpPosition *position, UpBox frame);
