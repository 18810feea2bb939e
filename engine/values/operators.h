/* Operators on values. Each acts on canonical forms, as CGSuite's of the same name does.
 *
 * Answers are remembered. A number plus ups plus a nimber is written out only where the answer has
 * no closed form, and the worker halts if that would pass UP_LIMIT_NESTING. */
#pragma once

#include "engine/values/value.h"

/* g with a tax of t on every move, where t is a number above -1. At g's temperature this is its
 * mean plus an infinitesimal, and above that it is the mean. Integers never change. */
UpValue up_value_cool(UpWorker *worker, UpValue g, UpValue t);

/* g cooled by its temperature. A number stays as it is. */
UpValue up_value_freeze(UpWorker *worker, UpValue g);

/* Each move gains t, which is any value, until a number is reached. */
UpValue up_value_heat(UpWorker *worker, UpValue g, UpValue t);

/* Each move gains t until an integer n is reached, which becomes n·s. */
UpValue up_value_overheat(UpWorker *worker, UpValue g, UpValue s, UpValue t);

/* g copies of `unit`. It is linear in g if the unit is positive. */
UpValue up_value_norton_product(UpWorker *worker, UpValue g, UpValue unit);

/* The simplest value that differs from g by an infinitesimal. */
UpValue up_value_reduced(UpWorker *worker, UpValue g);

/* g:h, in which a move in g wipes out h. */
UpValue up_value_ordinal_sum(UpWorker *worker, UpValue g, UpValue h);

/* True if g has an atomic weight, as every all-small game does; then sets it. */
bool up_value_atomic_weight(UpWorker *worker, UpValue g, UpValue *weight);

/* What `side` gains by moving from g to `option`: option - g for Left, and g - option for Right. */
UpValue up_value_incentive(UpWorker *worker, UpValue g, UpSide side, UpValue option);

/* The maximal incentives of one side, and of both together, as an array of UpValue. For a stable
 * order use up_values_sort(). */
GArray *up_value_incentives(UpWorker *worker, UpValue g, UpSide side);
GArray *up_value_all_incentives(UpWorker *worker, UpValue g);
