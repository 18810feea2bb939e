/* The squares from which a lone queen loses for whoever must move her, in closed form.
 *
 * Willem Wythoff found them: pair n is (⌊nφ⌋, ⌊nφ⌋ + n) and its mirror image, where φ is the golden
 * ratio. Each row, column and diagonal holds exactly one. In misère play, (0,1), (1,0) and (2,2)
 * take the place of (0,0), (1,2) and (2,1), which lie on the same lines. */
#pragma once

#include "engine/games/wythoff/queens.h"

typedef enum {
  UP_WYTHOFF_NORMAL,
  UP_WYTHOFF_MISERE,
} UpWythoffEnding;

bool up_wythoff_is_losing(mpz_srcptr x, mpz_srcptr y, UpWythoffEnding ending);

/* Sets the losing square on one of a queen's lines, and returns whether she can move there. */
bool up_wythoff_losing_on_line(const UpQueen *queen, UpLine line, UpWythoffEnding ending, mpz_ptr x,
                               mpz_ptr y);

/* The square of pair n in normal play that is not below the diagonal. n is at most 10⁹. */
UpSquare up_wythoff_pair(guint n);
