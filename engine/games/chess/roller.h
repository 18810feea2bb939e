/* The family of Evans and Hamkins's Figure 1: a queen and a rook roll the black king along a rank,
 * to where the white king waits. */
#pragma once

#include "engine/games/chess/position.h"

/* With the white king on 6 + n, 4, for n from 1. It fails beyond the limit on coordinates. */
UpPosition *up_chess_roller(guint64 n, GError **error);
