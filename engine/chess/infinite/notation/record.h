/* A position of infinite chess with all that its text says beside the board. */
#pragma once

#include "engine/chess/infinite/chess.h"
#include "engine/chess/infinite/notation/layers.h"

enum {
  UP_LIMIT_REACH = 1000
};

typedef struct {
  UpChess *chess;
  UpBox frame;          /* or empty */
  guint reach;          /* or 0 */
  UpLayerNames *layers; /* optional */
} UpChessRecord;

/* Reads ICN with Upstar's own sections, a FEN, or the keys of LaTeX's chessboard package. It takes
 * any bytes. */
UpChessRecord *up_chess_record_read(const char *text, gsize length, GError **error);
void up_chess_record_free(UpChessRecord *record);

/* Appends a text that reads back exactly, with no double quote or line end in it. */
void up_chess_record_print(const UpChessRecord *record, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChessRecord, up_chess_record_free)
