#include "engine/values/order.h"

#include "engine/base/cache.h"
#include "engine/values/number.h"

/* One cache entry serves both directions of a pair, with two bits for each. */
enum {
  KNOWN = 1,
  HOLDS = 2,
};

static bool closed_at_most(const UpWorker *worker, UpValue g, UpValue h) {
  const int order =
      up_number_compare(worker, up_store_number_part(worker, g), up_store_number_part(worker, h));
  const UpUpStar a = up_store_up_star(worker, g);
  const UpUpStar b = up_store_up_star(worker, h);

  if (order != 0)
    return order < 0;
  return !up_up_star_wins_first((gint64)a.ups - b.ups, a.nimber ^ b.nimber, UP_LEFT);
}

/* Whether `side` has an option of g that is as good as h. Against a game that is not a number, a
 * move in a number is never needed (the number avoidance theorem). */
UP_ALWAYS_INLINE bool can_match(UpWorker *worker, UpSide side, UpValue g, UpValue h) {
  const UpNode *node = up_node(worker, g);
  guint64 count = node->kind == UP_NODE_NUMBER ? 0 : node->n_options[side];

  if (G_UNLIKELY(count >= UP_LARGE_NIMBER && node->kind != UP_NODE_LISTED)) {
    const guint64 through_remote = up_value_remote_star(worker, h) + 1;
    count = MIN(count, through_remote);
  }
  for (guint32 i = 0; i < count && !worker->halted; i++)
    if (up_no_better(worker, side, h, up_store_option(worker, g, side, i)))
      return true;
  return false;
}

bool up_order_search(UpWorker *worker, UpValue g, UpValue h) {
  const bool g_is_closed = up_node(worker, g)->kind != UP_NODE_LISTED;

  if (up_worker_tick(worker))
    return false;
  if (g_is_closed && up_node(worker, h)->kind != UP_NODE_LISTED)
    return closed_at_most(worker, g, h);

  const guint64 key = (guint64)MIN(g, h) << 32 | MAX(g, h);
  const guint shift = g < h ? 0 : 2;
  const guint cached = up_cache_get(worker, key);
  if (cached >> shift & KNOWN)
    return cached >> shift & HOLDS;

  /* A closed form's options come last, since a nimber has so many. */
  const bool holds = g_is_closed
                         ? !can_match(worker, UP_RIGHT, h, g) && !can_match(worker, UP_LEFT, g, h)
                         : !can_match(worker, UP_LEFT, g, h) && !can_match(worker, UP_RIGHT, h, g);

  /* The values differ, so if one direction holds then the other does not. */
  const guint learnt = holds ? KNOWN | KNOWN << 2 | HOLDS << shift : KNOWN << shift;
  up_cache_set(worker, key, cached | learnt);
  return holds;
}

bool up_value_at_most(UpWorker *worker, UpValue g, UpValue h) {
  return up_at_most(worker, g, h);
}

UpRelation up_value_compare(UpWorker *worker, UpValue g, UpValue h) {
  return (UpRelation)up_outcome_of(!up_at_most(worker, g, h), !up_at_most(worker, h, g));
}

UpOutcome up_value_outcome(UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);

  return up_outcome_of(up_node_gain(node, UP_LEFT) > 0, up_node_gain(node, UP_RIGHT) > 0);
}

/* A nimber above every nimber among g's followers is remote for g, and all remote stars give one
 * outcome. The followers of n·↑ + ∗m reach ∗m or ∗(m xor 1). */
guint64 up_value_remote_star(UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);
  const UpQuestion question = {{UP_MEMO_REMOTE_STAR, g}};
  guint32 most = 0;

  if (node->kind != UP_NODE_LISTED)
    return (guint64)(up_store_up_star(worker, g).nimber | 1) + 1;
  if (up_worker_tick(worker) || up_memo_find(worker, question, &most))
    return most;

  for (guint32 i = 0; i < node->n_options[UP_LEFT] + node->n_options[UP_RIGHT]; i++) {
    const guint32 remote = (guint32)up_value_remote_star(worker, up_node_listed(node, UP_LEFT)[i]);
    most = MAX(most, remote);
  }
  return up_memo_add(worker, question, most);
}
