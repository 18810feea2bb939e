/* Infinite chess to and from other programs: ICN, FEN, and LaTeX's chessboard package. Any thread
 * may call these, but a large text takes too long for the window's. */
#pragma once

#include "engine/chess/infinite/notation/export.h"
#include "engine/games/chess/position.h"

/* Whether a text that was pasted or opened is meant for up_chess_position_read(), right or wrong.
 * It is false for every expression of the language, for a document, for a PGN, and for a FEN or a
 * diagram that is a pawn ending. It is quick, whatever the length. */
bool up_text_is_infinite_chess(const char *text, gsize length);

/* It takes any bytes. The position's `note` names whatever has been left out, and must be shown.
 * Pass UP_LOSS_RULE only where that note stays in view: the position is then read without rights,
 * promotion and the like, which otherwise make it fail. */
UpPosition *up_chess_position_read(const char *text, gsize length, UpLoss tolerated,
                                   GError **error);

/* Those two for chess of any kind. What is not infinite chess is a pawn board. */
bool up_text_is_any_chess(const char *text, gsize length);
UpPosition *up_any_chess_read(const char *text, gsize length, UpLoss tolerated, GError **error);

/* As up_chess_export(). `note` must be shown with the text. */
char *up_chess_position_export(const UpPosition *position, UpChessFormat format,
                               const UpBox *cut_off, char **note, GError **error);
