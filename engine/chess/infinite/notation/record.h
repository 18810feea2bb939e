/* A position of infinite chess with all that its text says beside the board. */
#pragma once

#include "engine/chess/infinite/chess.h"
#include "engine/chess/infinite/notation/layers.h"
#include "engine/chess/infinite/notation/losses.h"

typedef struct {
  UpChess *chess;
  UpBox frame;          /* or empty */
  guint reach;          /* or 0 */
  UpLayerNames *layers; /* optional */
  char *note;           /* optional: a translated sentence on what the reader has left out */
} UpChessRecord;

typedef enum {
  UP_FORMAT_ICN,
  UP_FORMAT_FEN,
  UP_FORMAT_LATEX,
} UpChessFormat;

/* Reads ICN with Upstar's own sections, a FEN, or the keys of LaTeX's chessboard package. It takes
 * any bytes. A game gives the position at its end. */
UpChessRecord *up_chess_record_read(const char *text, gsize length, UpLoss tolerated,
                                    GError **error);
void up_chess_record_free(UpChessRecord *record);

/* Whether a text is surely meant as a position in some format, right or wrong, to judge by its
 * start. It is false for every expression of the language, and for a document. */
bool up_chess_text_format(const char *text, gsize length, UpChessFormat *format);

/* Appends a text that reads back exactly, with no double quote or line end in it. */
void up_chess_record_print(const UpChessRecord *record, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChessRecord, up_chess_record_free)
