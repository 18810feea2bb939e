/* Uptimals: a number, a nimber and whole multiples of the powers of up, added together. Each
 * uptimal is such a sum in just one way. */
#pragma once

#include "engine/values/value.h"

typedef struct {
  UpValue number;
  guint32 nimber;
  GArray *digits; /* of gint64: the multiples of ↑, ↑², ↑³ and so on */
} UpUptimal;

/* True if g is an uptimal; then sets its expansion, whose last digit is not 0. Clear the expansion
 * in either case. */
bool up_value_get_uptimal(UpWorker *worker, UpValue g, UpUptimal *expansion);

/* There are at most UP_LIMIT_NESTING digits. */
UpValue up_value_uptimal(UpWorker *worker, const UpUptimal *expansion);

void up_uptimal_clear(UpUptimal *expansion);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpUptimal, up_uptimal_clear)
