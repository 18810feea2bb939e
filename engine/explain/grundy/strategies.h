/* Two strategies for Chomp on a poset: stealing, and mirroring. */
#pragma once

#include "engine/games/poset/order.h"
#include "engine/rules/sum.h"

/* Whether the sum is one poset or one bar of Chomp, small enough to be a diagram. */
bool up_sum_has_order(const UpSum *sum);

/* That game as a position of UP_SHAPE_POSET. The error names the function. */
UpPosition *up_sum_need_order(const UpSum *sum, const char *function, GError **error);

/* Whether it has an order, with a greatest element that can be taken. */
bool up_sum_has_top(const UpSum *sum);

typedef struct {
  guint top;
  guint reply; /* a move that wins after the top is taken, or UP_NO_ELEMENT */
} UpTheft;

/* Fails if there is no such top. It may halt. */
bool up_theft_find(UpWorker *worker, const UpPosition *position, UpTheft *theft, GError **error);

/* The position itself if it is two copies of one poset, and else its double. Sets each element's
 * twin, for UP_LIMIT_POSET_ELEMENTS at most. */
UpPosition *up_order_mirrored(const UpPosition *position, guint *twins, GError **error);
