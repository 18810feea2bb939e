#include "engine/values/closed-form.h"

/* With a number added throughout:
 *   ∗m = {0, ∗, …, ∗(m-1) | the same},  ↑∗ = {0, ∗ | 0},
 *   and otherwise n·↑ + ∗m = {0 | (n-1)·↑ + ∗(m xor 1)} for n ≥ 1. */

static UpSide favoured(UpUpStar g) {
  return g.ups > 0 ? UP_LEFT : UP_RIGHT;
}

static bool is_up_star_or_down_star(UpUpStar g) {
  return ABS(g.ups) == 1 && g.nimber == 1;
}

guint32 up_up_star_n_options(UpUpStar g, UpSide side) {
  if (g.ups == 0)
    return g.nimber;
  return is_up_star_or_down_star(g) && side == favoured(g) ? 2 : 1;
}

UpUpStar up_up_star_option(UpUpStar g, UpSide side, guint32 index) {
  if (g.ups == 0 || side == favoured(g))
    return (UpUpStar){0, index};
  return (UpUpStar){g.ups > 0 ? g.ups - 1 : g.ups + 1, g.nimber ^ 1};
}

guint64 up_up_star_birthday(UpUpStar g) {
  if (g.ups == 0)
    return g.nimber;

  /* The longest line loses the ups one by one, and ends at a nimber. */
  const guint64 ups = (guint64)ABS(g.ups);
  const guint32 last = g.nimber ^ (guint32)(ups % 2);
  return ups + MAX(last, 1);
}

bool up_dyadic_has_option(mpq_srcptr number, UpSide side) {
  return up_dyadic_exponent(number) > 0 || mpq_sgn(number) == (side == UP_LEFT ? 1 : -1);
}

void up_dyadic_option(mpq_ptr option, mpq_srcptr number, UpSide side) {
  const guint exponent = up_dyadic_exponent(number);

  if (side == UP_LEFT)
    mpz_sub_ui(mpq_numref(option), mpq_numref(number), 1);
  else
    mpz_add_ui(mpq_numref(option), mpq_numref(number), 1);
  mpz_set_ui(mpq_denref(option), 1);
  mpq_div_2exp(option, option, exponent);
}

void up_dyadic_birthday(mpz_ptr birthday, mpq_srcptr number) {
  const guint exponent = up_dyadic_exponent(number);

  mpz_abs(birthday, mpq_numref(number));
  mpz_cdiv_q_2exp(birthday, birthday, exponent);
  mpz_add_ui(birthday, birthday, exponent);
}
