#include "engine/games/wythoff/losing-squares.h"

/* ⌊nφ⌋ = ⌊(n + √(5n²)) / 2⌋, and flooring the root first changes nothing. `result` is not `n`. */
static void times_phi(mpz_ptr result, mpz_srcptr n) {
  mpz_mul(result, n, n);
  mpz_mul_ui(result, result, 5);
  mpz_sqrt(result, result);
  mpz_add(result, result, n);
  mpz_fdiv_q_2exp(result, result, 1);
}

/* The losing square on the diagonal through (from_x, from_y). */
static void losing_on_diagonal(mpz_srcptr from_x, mpz_srcptr from_y, UpWythoffEnding ending,
                               mpz_ptr x, mpz_ptr y) {
  mpz_sub(y, from_y, from_x);
  mpz_abs(y, y);
  if (ending == UP_WYTHOFF_MISERE && mpz_cmp_ui(y, 1) <= 0)
    mpz_set_ui(x, mpz_sgn(y) == 0 ? 2 : 0);
  else
    times_phi(x, y);
  mpz_add(y, y, x);
  if (mpz_cmp(from_x, from_y) > 0)
    mpz_swap(x, y);
}

/* The other coordinate of the losing square in row or column m. There are n = ⌊(m + 1)/φ⌋ smaller
 * coordinates of pairs among 1 to m. So either m is the smaller of pair n, or it is the larger of
 * pair m − n, whose smaller is n. */
static void partner(mpz_ptr result, mpz_srcptr m, UpWythoffEnding ending) {
  static const guint in_misere[] = {1, 0, 2};
  mpz_t n;

  if (ending == UP_WYTHOFF_MISERE && mpz_cmp_ui(m, G_N_ELEMENTS(in_misere)) < 0) {
    mpz_set_ui(result, in_misere[mpz_get_ui(m)]);
    return;
  }
  mpz_init(n);
  mpz_add_ui(result, m, 1);
  times_phi(n, result);
  mpz_sub(n, n, result);
  times_phi(result, n);
  if (mpz_cmp(result, m) == 0)
    mpz_add(result, m, n);
  else
    mpz_set(result, n);
  mpz_clear(n);
}

bool up_wythoff_is_losing(mpz_srcptr x, mpz_srcptr y, UpWythoffEnding ending) {
  mpz_t losing_x;
  mpz_t losing_y;

  mpz_inits(losing_x, losing_y, NULL);
  losing_on_diagonal(x, y, ending, losing_x, losing_y);
  const bool is_losing = mpz_cmp(x, losing_x) == 0;
  mpz_clears(losing_x, losing_y, NULL);
  return is_losing;
}

bool up_wythoff_losing_on_line(const UpQueen *queen, UpLine line, UpWythoffEnding ending, mpz_ptr x,
                               mpz_ptr y) {
  if (line == UP_LINE_LEFT) {
    partner(x, queen->y, ending);
    mpz_set(y, queen->y);
  } else if (line == UP_LINE_DOWN) {
    mpz_set(x, queen->x);
    partner(y, queen->x, ending);
  } else {
    losing_on_diagonal(queen->x, queen->y, ending, x, y);
  }
  return up_queen_reaches(queen, x, y);
}

UpSquare up_wythoff_pair(guint n) {
  mpz_t index;
  mpz_t smaller;

  mpz_init_set_ui(index, n);
  mpz_init(smaller);
  times_phi(smaller, index);
  const guint x = (guint)mpz_get_ui(smaller);
  mpz_clears(index, smaller, NULL);
  return (UpSquare){x, x + n};
}
