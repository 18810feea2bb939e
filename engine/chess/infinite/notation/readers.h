/* The reader of each format. Each takes a text that up_chess_text_clean() has made. */
#pragma once

#include "engine/chess/infinite/notation/record.h"

/* Fills in an empty record. After a loss of UP_LOSS_BOARD it may have no board. */
typedef bool (*UpRecordReader)(const char *text, UpChessRecord *record, UpLosses *losses,
                               GError **error);

bool up_icn_is_at(const char *text);
bool up_icn_read(const char *text, UpChessRecord *record, UpLosses *losses, GError **error);

bool up_endless_fen_read(const char *text, UpChessRecord *record, UpLosses *losses, GError **error);

/* For LaTeX's chessboard package. */
bool up_diagram_is_at(const char *text);
bool up_diagram_read(const char *text, UpChessRecord *record, UpLosses *losses, GError **error);

/* Reads a FEN whose rows start at `corner`; or, if that is NULL, end on the first rank. The frame
 * is what they cover. `has_turn` says whether it names the side to move. */
bool up_fen_read_from(const char *text, const UpCoord *corner, UpChessRecord *record,
                      bool *has_turn, UpLosses *losses, GError **error);
