/* Unbroken runs of pawns, however long. Private to this folder. */
#pragma once

#include "engine/chess/infinite/state.h"

typedef struct {
  const UpChessState *state;
  const GArray *listed; /* as up_chess_listed() gives them for the state's start */
  UpSide side;
  guint effort; /* the squares that may still be read one by one */
} UpColumnReader;

/* How many of the side's pawns stand in a row from a square on, up to `most`, which may be
 * UP_ENDLESS. It crosses a pattern by arithmetic. It counts too few if the effort runs out. */
guint64 up_column_length(UpColumnReader *reader, UpCoord from, UpDirection line, guint64 most);

/* Of the squares from a column's gap to `length` behind it: how many come before any that a king
 * could see. */
guint64 up_column_unseen_length(const UpChessState *state, UpCoord gap, UpDirection back,
                                guint64 length);
