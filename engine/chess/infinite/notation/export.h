/* Positions for other programs, which know no endless pattern and no third dimension. */
#pragma once

#include "engine/chess/infinite/notation/record.h"

enum {
  UP_LIMIT_FEN_SIDE = 4096
};

/* The men of a box of one layer. If `cut_off` is NULL it writes them all, and fails for a position
 * with a pattern or in space; a diagram then also covers `frame`.
 *
 * It sets `note` to a translated clause if men are left out or squares get other names, and
 * otherwise to NULL. */
char *up_chess_export(const UpChess *chess, UpChessFormat format, const UpBox *cut_off, UpBox frame,
                      char **note, GError **error);
