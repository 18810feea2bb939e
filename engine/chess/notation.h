/* Set-ups as text. Any thread may call these. */
#pragma once

#include "engine/chess/setup.h"

/* Reads a FEN, a list of men, or a PGN, which gives the position at the end of its first game's
 * main line. It takes any bytes, and a message names the cause and the place. Any man may stand on
 * any square, but an en passant field must be possible. */
UpSetup *up_setup_read(const char *text, gsize length, GError **error);

/* Whether a text that was pasted or opened is meant for up_setup_read(), right or wrong. It is
 * false for every expression of the language, and for a document. */
bool up_setup_text_is_chess(const char *text, gsize length);

/* A FEN's first field. A run of empty squares is one number, however long. */
void up_setup_append_placement(const UpSetup *setup, GString *text);

/* All six fields. Nobody can castle. */
char *up_setup_to_fen(const UpSetup *setup);

/* LaTeX's chessboard package leaves room for one digit beside a rank, unless it has this key. */
#define UP_LATEX_WIDE_LABELS "hlabelwidth=2.2ex"

/* Fails, naming the limit, unless that package can draw so many files. */
bool up_latex_check_files(guint64 files, GError **error);

/* One line for LaTeX's chessboard package. Fails for a board that the package cannot draw. */
char *up_setup_to_latex(const UpSetup *setup, GError **error);
