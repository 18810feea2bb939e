/* The values born by each of the first few days. */
#pragma once

#include "engine/values/value.h"

enum {
  UP_LAST_DAY = 3, /* nobody knows how many values are born by day 4 */
};

/* The values born by a day up to UP_LAST_DAY, as an array of UpValue: 1, 4, 22 and 1474 of them.
 * They come by birthday, so each day's array starts with that of the day before, and then in the
 * order of up_values_sort(). */
GArray *up_day_values(UpWorker *worker, guint day);

/* The sets of values born by a day before UP_LAST_DAY in which no two are comparable, as an array
 * of guint32: 2, 6 and 98 of them, rising from the empty set. Bit i stands for item i of
 * up_day_values(). */
GArray *up_day_antichains(UpWorker *worker, guint day);

/* The value of {left | right}, where each is a set of bits that stand for items of `values`. */
UpValue up_value_from_subsets(UpWorker *worker, const GArray *values, guint32 left, guint32 right);
