/* What the readers of set-ups share. Each takes a text that up_chess_text_clean() has made. */
#pragma once

#include "engine/chess/notation.h"

/* For a clock and a move number. */
enum {
  UP_LIMIT_MOVE_COUNT = 999999999
};

/* Valid UTF-8 from any bytes, with one kind each of space, line end, dash and dot. */
char *up_chess_text_clean(const char *text, gsize length);

/* Passes spaces and line ends. */
const char *up_chess_skip_space(const char *at);

/* Passes those, and whole lines that start with %, # or a semicolon. */
const char *up_chess_skip_comment_lines(const char *at);

/* Passes the digits at the cursor. A number beyond UP_LIMIT_MOVE_COUNT is given as one more than
 * that. */
int up_chess_scan_number(const char **cursor);

/* The file that these letters name, or -1. It may be beyond the limit. */
int up_chess_file_of_name(const char *name, gsize length);

/* Passes a square's name, if there is one. The square may be beyond the limits. */
bool up_chess_scan_square(const char **cursor, UpSquare *square);

/* Passes a figurine, if there is one. */
bool up_chess_scan_figurine(const char **cursor, UpMan *man);

/* Sets an UP_ERROR_INPUT, and is false. The format's one %s gets the start of the given text. */
bool up_chess_refuse(GError **error, const char *format, const char *text, gsize length);

/* The start of a text, short enough for a message. */
char *up_chess_excerpt(const char *text, gsize length);

/* What a game needs from a FEN, and a set-up does not keep. */
typedef struct {
  char castling[5];
  bool has_turn;
  bool has_move_number;
} UpFenExtras;

/* Reads the first line. `extras` may be NULL. */
UpSetup *up_fen_read(const char *text, UpFenExtras *extras, GError **error);

/* The fields after a FEN's first. */
typedef struct {
  UpSide turn;
  bool has_passant;
  UpSquare passant;
  guint clock;
  guint move_number;
  UpFenExtras extras;
} UpFenState;

/* Reads them, to the end of the line, with no regard to a board. */
bool up_fen_read_state(const char *text, UpFenState *state, GError **error);

/* Each of these notations can say whether a text starts as it does, and whether the start also
 * rules out an expression of the language. */
typedef enum {
  UP_LIKENESS_NONE,
  UP_LIKENESS_POSSIBLE,
  UP_LIKENESS_CERTAIN,
} UpLikeness;

UpLikeness up_fen_likeness(const char *text);

UpLikeness up_man_list_likeness(const char *text);
UpSetup *up_man_list_read(const char *text, GError **error);

UpLikeness up_pgn_likeness(const char *text);
UpSetup *up_pgn_read(const char *text, GError **error);

UpLikeness up_chessboard_likeness(const char *text);
UpSetup *up_chessboard_read(const char *text, GError **error);

UpLikeness up_lichess_likeness(const char *text);
UpSetup *up_lichess_read(const char *text, GError **error);
