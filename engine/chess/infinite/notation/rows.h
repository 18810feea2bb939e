/* Men written row by row, from the top down, as in a FEN. A row may be short or empty, and a run of
 * empty squares is one number, however long. */
#pragma once

#include "engine/chess/infinite/chess.h"

typedef struct {
  gint64 files; /* of the longest row */
  gint64 ranks; /* a slash at the very end starts none */
  bool is_ragged;
} UpRowsSize;

/* Passes rows up to a space, and appends their men as UpPlaced. `corner` is the first square. */
bool up_rows_scan(const char **cursor, UpCoord corner, GArray *men, UpRowsSize *size,
                  GError **error);

/* Appends every rank of a box of one layer in full. `men` are those in it, sorted. */
void up_rows_print(const GArray *men, UpBox box, GString *text);
