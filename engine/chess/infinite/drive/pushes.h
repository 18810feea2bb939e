/* White's plan for driving Black's king along a channel. It looks only at the squares round him. */
#pragma once

#include "engine/chess/infinite/moves.h"

enum {
  UP_MOST_PUSHES = 32,
};

typedef struct {
  guint count;
  UpChessMove moves[UP_MOST_PUSHES];
} UpPushes;

/* White's checks with a pawn: first a mate, and then those that leave Black the fewest captures and
 * the fewest answers. True if the first is a mate. */
bool up_pushes_find_checks(UpChessState *state, guint dimensions, UpPushes *pushes);

/* All that the plan tries, in order. A mate with a pawn comes alone. Otherwise White captures a
 * piece within two squares of the king, checks with a pawn, or pushes one to where its next push
 * will check. Against a bare king he follows with his own instead. */
void up_pushes_find(UpChessState *state, guint dimensions, bool is_bare, UpPushes *pushes);
