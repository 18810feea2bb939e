/* The same game elsewhere on the board. Patterns, the frame, the layers' names and the plan go with
 * the men. Each function fails beyond the limit on coordinates. */
#pragma once

#include "engine/games/chess/position.h"

UpPosition *up_chess_position_shifted(const UpPosition *position, UpCoord step, GError **error);

/* The files are reversed within the frame. */
UpPosition *up_chess_position_mirrored(const UpPosition *position, GError **error);

/* The ranks are reversed within the frame, and White and Black exchange their men and the turn. */
UpPosition *up_chess_position_swapped(const UpPosition *position, GError **error);
