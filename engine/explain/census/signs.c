/* Berlekamp's rule. Up to the first change of sign, each sign is worth 1; from there on they are
 * worth 1/2, 1/4 and so on. So n + f, with 0 < f < 1, has n + 1 pluses, a minus, and then the
 * binary digits of f, with a plus for 1 and a minus for 0, less the last 1 if they end. */
#include "engine/explain/census/signs.h"

/* Appends the signs for the binary digits of rest / denominator, but for the last 1. */
static void add_digits(GString *signs, mpz_ptr rest, mpz_srcptr denominator, const char sign_of[2],
                       gsize limit) {
  while (signs->len < limit) {
    mpz_mul_2exp(rest, rest, 1);

    const int order = mpz_cmp(rest, denominator);
    if (order == 0)
      return;
    if (order > 0)
      mpz_sub(rest, rest, denominator);
    g_string_append_c(signs, sign_of[order > 0]);
  }
}

char *up_sign_expansion(mpq_srcptr number, gsize limit) {
  const char *sign_of = mpq_sgn(number) < 0 ? "+-" : "-+";
  GString *signs = g_string_new(NULL);
  mpz_t whole;
  mpz_t rest;

  mpz_inits(whole, rest, NULL);
  mpz_abs(whole, mpq_numref(number));
  mpz_tdiv_qr(whole, rest, whole, mpq_denref(number));
  if (mpz_sgn(rest) != 0)
    mpz_add_ui(whole, whole, 1);

  while (signs->len < limit && mpz_cmp_ui(whole, signs->len) > 0)
    g_string_append_c(signs, sign_of[1]);
  if (signs->len < limit && mpz_sgn(rest) != 0) {
    g_string_append_c(signs, sign_of[0]);
    add_digits(signs, rest, mpq_denref(number), sign_of, limit);
  }
  mpz_clears(whole, rest, NULL);
  return g_string_free(signs, FALSE);
}

void up_signs_number(mpq_ptr number, const char *signs, gsize length) {
  mpz_ptr numerator = mpq_numref(number);
  gsize n_halves = 0;

  mpq_set_ui(number, 0, 1);
  for (gsize i = 0; i < length; i++) {
    if (n_halves > 0 || signs[i] != signs[0]) {
      mpz_mul_2exp(numerator, numerator, 1);
      n_halves++;
    }
    if (signs[i] == '+')
      mpz_add_ui(numerator, numerator, 1);
    else
      mpz_sub_ui(numerator, numerator, 1);
  }
  mpq_div_2exp(number, number, n_halves);
}

gssize up_signs_option(const char *signs, gsize length, UpSide side) {
  gssize last = (gssize)length - 1;

  while (last >= 0 && signs[last] != (side == UP_LEFT ? '+' : '-'))
    last--;
  return last;
}
