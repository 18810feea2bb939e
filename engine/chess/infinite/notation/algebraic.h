/* Moves as text: Re10, eRf6, Rd6@e6, Kγe6, R(5,1000000), and ICN's 5,6>5,10. */
#pragma once

#include "engine/chess/infinite/notation/layers.h"
#include "engine/chess/infinite/state.h"

/* What a move's text says, before any position is asked. */
typedef struct {
  UpMan man;     /* no man, if it may be any */
  bool has_side; /* the man's colour is given too */
  bool knows[3]; /* which coordinates of the origin are given */
  UpChessMove move;
  bool captures; /* it is said to */
  bool promotes;
} UpWrittenMove;

/* Passes one move with its marks, such as + and !?, in a text that up_chess_text_clean() has made.
 */
bool up_chess_scan_move(const char **cursor, guint dimensions, const UpLayerNames *layers,
                        UpWrittenMove *written, GError **error);

/* The one legal move that fits. The error says why there is none, or which there are. A mark of
 * check or mate is not held against the position. */
bool up_chess_find_move(const UpChess *chess, const UpLayerNames *layers,
                        const UpWrittenMove *written, UpChessMove *move, GError **error);

/* Both steps, for a text of one move. */
bool up_chess_read_move(const UpChess *chess, const UpLayerNames *layers, const char *text,
                        UpChessMove *move, GError **error);

/* The shortest usual name of a legal move, which reads back. */
char *up_chess_name_move(const UpChess *chess, const UpLayerNames *layers, UpChessMove move);

/* e4 or γe4; or else, where the square has no letter or is far away, (27,4). */
char *up_chess_name_square(UpCoord square, guint dimensions, const UpLayerNames *layers);
