/* Positions and moves for the tests of values. */
#pragma once

#include "engine/chess/infinite/play.h"
#include "engine/chess/infinite/value/verdict.h"
#include "tests/support/support.h"

/* Black's knight checks for ever, from 1,2 and from 3,1. */
#define PERPETUAL "b K0,0|N0,1|N2,1|R2,0|P1,1|P-1,1|P-1,0|P-1,-1|P0,-1|P1,-1|P2,-1|n3,1|k9,10"

/* From ICN. */
UpChess *chess_of(const char *text);

/* The paper's Figure 1, a mate in n. */
UpChess *ladder(guint n);

/* A black king on 0,0, and men given by their letters within a distance of him. The side that is
 * not to move is not in check. */
UpChess *scatter(GRand *chance, const char *letters, gint32 distance, UpSide turn);

UpChessMove move_of(gint64 from_x, gint64 from_y, gint64 to_x, gint64 to_y);

/* Of UpChessMove: the legal moves of at most so many steps. */
GArray *moves_up_to(const UpChessState *state, guint64 steps);

UpChessStatus status_of(const UpChess *chess);

/* Of a verdict with a finite value. */
guint length_of(const UpChessVerdict *verdict);
