/* Wythoff's board, coloured from the corner by the rules alone.
 *
 * Step 2n crosses the squares whose moves all lead to circles, and step 2n + 1 circles the squares
 * that have a move to one of those. */
#pragma once

#include "engine/games/wythoff/queens.h"

enum {
  UP_LIMIT_COLOURED_SIDE = 60,
};

typedef struct {
  guint step;      /* that marks it, and so even for a losing square */
  UpSquare target; /* of a winning square: the cross that it was circled for */
} UpColour;

typedef struct {
  guint side;
  guint n_steps;
  UpColour squares[];
} UpColouring;

/* Free it with g_free(). */
UpColouring *up_colouring_new(guint side);

static inline const UpColour *up_colouring_at(const UpColouring *colouring, UpSquare square) {
  return &colouring->squares[square.y * colouring->side + square.x];
}

static inline bool up_colour_is_losing(const UpColour *colour) {
  return colour->step % 2 == 0;
}
