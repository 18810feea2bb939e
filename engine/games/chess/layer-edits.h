/* Edits of the layers of a position, with their names and the frame. */
#pragma once

#include "engine/chess/infinite/stacking.h"
#include "engine/games/chess/position.h"

/* A flat position as the lowest of three layers, α to γ. Its plan is left behind. */
UpPosition *up_chess_position_lifted(const UpPosition *position, GError **error);

/* An empty name takes the layer's away. */
UpPosition *up_chess_position_name_layer(const UpPosition *position, gint64 z, const char *name,
                                         GError **error);

/* As up_chess_stack_layer(). A frame grows to hold the copies, or the first few of endless ones. */
UpPosition *up_chess_position_stack_layer(const UpPosition *position, gint64 z, UpCoord step,
                                          guint64 copies, GError **error);
