/* Values of short games: canonical forms, interned in the engine's store.
 *
 * A value is a small integer, and two values are equal exactly when the integers are. It means
 * something only inside the job that made it: to take one out, use up_value_to_form(). Nothing here
 * fails: a budget that ends, or a result beyond a limit, halts the worker (see halt.h). */
#pragma once

#include "engine/base/halt.h"
#include "engine/values/side.h"

#include <gmp.h>

typedef guint32 UpValue;

#define UP_VALUE_ZERO ((UpValue)0)

UpValue up_value_integer(UpWorker *worker, gint64 integer);

/* `number` is in lowest terms, and its denominator is a power of two. */
UpValue up_value_number(UpWorker *worker, mpq_srcptr number);

/* number + ups·↑ + ∗nimber, in closed form. `number` is a value that is a number. */
UpValue up_value_number_up_star(UpWorker *worker, UpValue number, gint64 ups, guint64 nimber);

static inline UpValue up_value_nimber(UpWorker *worker, guint64 nimber) {
  return up_value_number_up_star(worker, UP_VALUE_ZERO, 0, nimber);
}

/* The value of {left | right}. */
UpValue up_value_from_options(UpWorker *worker, const UpValue *left, gsize n_left,
                              const UpValue *right, gsize n_right);

/* {0 || 0 | -g}. Miny is its negative. */
UpValue up_value_tiny(UpWorker *worker, UpValue g);

/* The nth power of up, and the sum of the first n powers, for 1 ≤ n ≤ UP_LIMIT_NESTING. */
UpValue up_value_up_power(UpWorker *worker, guint n);
UpValue up_value_up_power_sum(UpWorker *worker, guint n);

UpValue up_value_negative(UpWorker *worker, UpValue g);
UpValue up_value_add(UpWorker *worker, UpValue g, UpValue h);
UpValue up_value_subtract(UpWorker *worker, UpValue g, UpValue h);
UpValue up_value_multiple(UpWorker *worker, UpValue g, mpz_srcptr times);

bool up_value_at_most(UpWorker *worker, UpValue g, UpValue h);
UpRelation up_value_compare(UpWorker *worker, UpValue g, UpValue h);
UpOutcome up_value_outcome(UpWorker *worker, UpValue g);

bool up_value_is_number(const UpWorker *worker, UpValue g);
bool up_value_is_integer(const UpWorker *worker, UpValue g);

/* Sets `number`, which is initialised, to `g`, which is a number. */
void up_value_get_number(const UpWorker *worker, UpValue g, mpq_ptr number);

/* True if g is number + ups + nimber; then sets the parts. */
bool up_value_get_number_up_star(const UpWorker *worker, UpValue g, UpValue *number, gint32 *ups,
                                 guint32 *nimber);

/* The options of the canonical form. Their order depends on what was computed before: for a stable
 * order use the options of up_value_to_form(). */
guint32 up_value_n_options(const UpWorker *worker, UpValue g, UpSide side);
UpValue up_value_option(UpWorker *worker, UpValue g, UpSide side, guint32 index);

/* These return numbers. An integer has temperature -1, and k/2^n has temperature -1/2^n. */
UpValue up_value_birthday(UpWorker *worker, UpValue g);
UpValue up_value_stop(UpWorker *worker, UpValue g, UpSide side);
UpValue up_value_mean(UpWorker *worker, UpValue g);
UpValue up_value_temperature(UpWorker *worker, UpValue g);

/* One wall of the thermograph at `temperature`, a number that is at least -1. */
UpValue up_value_wall(UpWorker *worker, UpValue g, UpSide side, UpValue temperature);
