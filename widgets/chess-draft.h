/* What the editor of an unbounded chess board holds beside the position. None of it is saved. */
#pragma once

#include "engine/chess/infinite/chess.h"

/* A box of some board. */
typedef struct {
  UpChess *chess; /* NULL for no clip */
  UpBox box;
} UpChessClip;

typedef struct {
  UpBox selection;    /* it may be empty */
  UpChessClip pasted; /* it follows the pointer, until it is put down */
  bool is_lifted;     /* that is the selection itself, which then leaves its place */
  bool is_repeating;  /* the selection's steps are being chosen */
  UpChess *repeated;  /* then its men alone, repeated; NULL if the steps are refused */
} UpChessDraft;
