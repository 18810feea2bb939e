/* The canonical forms of numbers and of number + ups + nimber, which the store and forms both keep
 * in closed form. */
#pragma once

#include "engine/values/side.h"

#include <glib.h>
#include <gmp.h>

/* ups·↑ + ∗nimber */
typedef struct {
  gint32 ups;
  guint32 nimber;
} UpUpStar;

static inline bool up_up_star_is_zero(UpUpStar g) {
  return g.ups == 0 && g.nimber == 0;
}

/* Whether `side` wins ups·↑ + ∗nimber moving first. */
static inline bool up_up_star_wins_first(gint64 ups, guint32 nimber, UpSide side) {
  const gint64 advantage = side == UP_LEFT ? ups : -ups;

  return advantage > 0 || (advantage == 0 && nimber != 0) || (advantage == -1 && nimber == 1);
}

/* `g` is not zero. Adding a number to it adds that number to each option. */
guint32 up_up_star_n_options(UpUpStar g, UpSide side);
UpUpStar up_up_star_option(UpUpStar g, UpSide side, guint32 index);

guint64 up_up_star_birthday(UpUpStar g);

/* A dyadic number has at most one option for each side. */
bool up_dyadic_has_option(mpq_srcptr number, UpSide side);
void up_dyadic_option(mpq_ptr option, mpq_srcptr number, UpSide side);

/* n for k/2^n in lowest terms. */
static inline guint up_dyadic_exponent(mpq_srcptr number) {
  return (guint)mpz_scan1(mpq_denref(number), 0);
}

void up_dyadic_birthday(mpz_ptr birthday, mpq_srcptr number);
