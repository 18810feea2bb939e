/* Exact arithmetic on values that are numbers: machine words for the usual ones, and GMP for the
 * rest. This header is for the engine's own layers. */
#pragma once

#include "engine/values/value.h"

/* numerator / 2^exponent */
UpValue up_number_fraction(UpWorker *worker, gint64 numerator, guint exponent);

UpValue up_number_from_mpz(UpWorker *worker, mpz_srcptr integer);

UpValue up_number_add(UpWorker *worker, UpValue x, UpValue y);
UpValue up_number_subtract(UpWorker *worker, UpValue x, UpValue y);
UpValue up_number_negative(UpWorker *worker, UpValue x);
UpValue up_number_half(UpWorker *worker, UpValue x);

/* Negative, zero or positive, as x - y is. */
int up_number_compare(const UpWorker *worker, UpValue x, UpValue y);

/* Whether `side` would rather have x than y. */
static inline bool up_number_is_better(const UpWorker *worker, UpSide side, UpValue x, UpValue y) {
  return side == UP_LEFT ? up_number_compare(worker, x, y) > 0
                         : up_number_compare(worker, x, y) < 0;
}

bool up_number_is_integer(const UpWorker *worker, UpValue x);

/* x has an option for this side. */
UpValue up_number_option(UpWorker *worker, UpValue x, UpSide side);
