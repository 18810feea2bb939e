/* The partial order on values, inlined for hot loops. This header is for the engine's own layers.
 */
#pragma once

#include "engine/values/store.h"

enum {
  /* Below this, trying all of a nimber's options is cheaper than proving some of them useless. */
  UP_LARGE_NIMBER = 16
};

/* For values that differ, and whose gains do not decide. */
bool up_order_search(UpWorker *worker, UpValue g, UpValue h);

/* If g ≤ h, then neither of h's stops is below g's. */
UP_ALWAYS_INLINE bool up_gains_allow_at_most(const UpNode *g, const UpNode *h) {
  return (g->gain_plus_one[UP_LEFT] <= h->gain_plus_one[UP_LEFT]) &
         (g->gain_plus_one[UP_RIGHT] >= h->gain_plus_one[UP_RIGHT]);
}

/* Whether the gains show a number between g and h. */
UP_ALWAYS_INLINE bool up_gains_prove_at_most(const UpNode *g, const UpNode *h) {
  return up_node_gain(g, UP_LEFT) + up_node_gain(h, UP_RIGHT) < 0;
}

UP_ALWAYS_INLINE bool up_at_most(UpWorker *worker, UpValue g, UpValue h) {
  const UpNode *a = up_node(worker, g);
  const UpNode *b = up_node(worker, h);

  return up_gains_allow_at_most(a, b) &&
         (g == h || up_gains_prove_at_most(a, b) || up_order_search(worker, g, h));
}

/* g ≤ h for Left, and g ≥ h for Right. */
UP_ALWAYS_INLINE bool up_no_better(UpWorker *worker, UpSide side, UpValue g, UpValue h) {
  return side == UP_LEFT ? up_at_most(worker, g, h) : up_at_most(worker, h, g);
}

/* A number m such that g + ∗n has the same outcome for every n ≥ m. */
guint64 up_value_remote_star(UpWorker *worker, UpValue g);
