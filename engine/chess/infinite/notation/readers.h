/* The reader of each notation. Each takes a text that up_chess_text_clean() has made, and fills in
 * an empty record. */
#pragma once

#include "engine/chess/infinite/notation/record.h"

bool up_icn_read(const char *text, UpChessRecord *record, GError **error);
