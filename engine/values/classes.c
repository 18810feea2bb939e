#include "engine/values/classes.h"

#include "engine/values/store.h"

/* What the lines of play from a game can do, up to the first number on each. */
enum {
  ENDS_EVEN = 1,
  ENDS_ODD = 2,
  ENDS_OFF_ZERO = 4,
};

static guint32 closed_endings(const UpWorker *worker, UpValue g) {
  const UpUpStar rest = up_store_up_star(worker, g);
  const guint32 place = up_store_number_part(worker, g) != UP_VALUE_ZERO ? ENDS_OFF_ZERO : 0;

  if (rest.ups != 0 || rest.nimber > 1)
    return place | ENDS_EVEN | ENDS_ODD;
  return place | (rest.nimber == 0 ? ENDS_EVEN : ENDS_ODD);
}

static guint32 endings(UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);
  const UpQuestion question = {{UP_MEMO_ENDINGS, g}};
  guint32 found = 0;

  if (node->kind != UP_NODE_LISTED)
    return closed_endings(worker, g);
  if (up_worker_tick(worker) || up_memo_find(worker, question, &found))
    return found;

  for (guint32 i = 0; i < node->n_options[UP_LEFT] + node->n_options[UP_RIGHT]; i++) {
    const guint32 later = endings(worker, up_node_listed(node, UP_LEFT)[i]);

    found |= (later & ENDS_OFF_ZERO) | (later & ENDS_EVEN ? ENDS_ODD : 0) |
             (later & ENDS_ODD ? ENDS_EVEN : 0);
  }
  return up_memo_add(worker, question, found);
}

bool up_value_is_nimber(const UpWorker *worker, UpValue g) {
  return up_node(worker, g)->kind != UP_NODE_LISTED &&
         up_store_number_part(worker, g) == UP_VALUE_ZERO && up_store_up_star(worker, g).ups == 0;
}

bool up_value_is_numberish(UpWorker *worker, UpValue g) {
  return up_value_stop(worker, g, UP_LEFT) == up_value_stop(worker, g, UP_RIGHT);
}

bool up_value_is_infinitesimal(UpWorker *worker, UpValue g) {
  return up_value_stop(worker, g, UP_LEFT) == UP_VALUE_ZERO && up_value_is_numberish(worker, g);
}

/* Only an integer lacks a move for one side, and any number but 0 has such a follower. */
bool up_value_is_all_small(UpWorker *worker, UpValue g) {
  return (endings(worker, g) & ENDS_OFF_ZERO) == 0;
}

/* Were a ≤ b, the game would be a number or a∗, and neither is listed. */
bool up_value_is_switch(UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (node->kind != UP_NODE_LISTED || node->n_options[side] != 1 ||
        !up_value_is_number(worker, up_node_listed(node, side)[0]))
      return false;
  return true;
}

bool up_value_is_even_tempered(UpWorker *worker, UpValue g) {
  return (endings(worker, g) & ENDS_ODD) == 0;
}

bool up_value_is_odd_tempered(UpWorker *worker, UpValue g) {
  return (endings(worker, g) & ENDS_EVEN) == 0;
}
