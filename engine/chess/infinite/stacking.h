/* Edits that make layers: from a flat board into space, and from one layer to a stack of them. */
#pragma once

#include "engine/chess/infinite/edits.h"

enum {
  UP_LIMIT_STACK = 4096 /* copies */
};

/* The flat board as the layer 0 of a board in space. It fails for a knight. */
UpChess *up_chess_lifted(const UpChess *chess, GError **error);

/* Copies all of a layer but its kings, with the patterns that lie in it, so many times or with
 * UP_ENDLESS without end. Each copy is one step from the last, which must change the layer. Men who
 * were there already stand in front of the copies. */
UpChess *up_chess_stack_layer(const UpChess *chess, gint64 z, UpCoord step, guint64 copies,
                              GError **error);
