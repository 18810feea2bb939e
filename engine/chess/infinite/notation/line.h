/* Lines of play as text. Numbers, comments in braces, bars, and a result may stand between the
 * moves. */
#pragma once

#include "engine/chess/infinite/notation/algebraic.h"

enum {
  UP_LIMIT_LINE_MOVES = 100000
};

typedef struct UpChessLine UpChessLine;

/* It checks how the moves are written, and the limit. */
UpChessLine *up_chess_line_read(const char *text, guint dimensions, const UpLayerNames *layers,
                                GError **error);
void up_chess_line_free(UpChessLine *line);

guint up_chess_line_length(const UpChessLine *line);

/* A move of the line, in the position that it is played from. The error says which, and why not. */
bool up_chess_line_move(const UpChessLine *line, guint index, const UpChess *chess,
                        UpChessMove *move, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChessLine, up_chess_line_free)
