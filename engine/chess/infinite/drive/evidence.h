/* The squares that a step of a proof rests on.
 *
 * Each function appends UpStretch to an array. Its claim then holds in any position that agrees
 * with this one on those squares, and in which Black has no new kind of man. */
#pragma once

#include "engine/chess/infinite/drive/zone.h"
#include "engine/chess/infinite/moves.h"

/* What Black's men could ever do. No pawn is promoted, so play adds nothing to it. */
typedef struct {
  guint dimensions;
  guint32 rays[2]; /* the lines along which he can slide, on squares of each colour */
  bool has_knights;
  bool is_bare; /* he has only his king */
} UpArsenal;

UpArsenal up_arsenal_of(const UpChess *chess);

/* White's move, which has just been made, was legal. */
void up_evidence_of_move(const UpChessState *state, const UpArsenal *arsenal, UpChessMove move,
                         GArray *evidence);

/* Black is in check, and has no answer but those that he has here. False if the line of the check
 * is too long to list. */
bool up_evidence_of_check(const UpChessState *state, const UpArsenal *arsenal, GArray *evidence);

/* Black has no move from or to any of these squares but those that he has here. */
void up_evidence_of_moves_at(const UpChessState *state, const UpArsenal *arsenal,
                             const GArray *squares, GArray *evidence);

/* Of UpCoord, sorted: its squares, each once. NULL if a stretch is too long to list. */
GArray *up_evidence_squares(const GArray *evidence);
