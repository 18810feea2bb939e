/* Stops and birthdays. */

#include "engine/values/number.h"
#include "engine/values/store.h"

UpValue up_value_stop(UpWorker *worker, UpValue g, UpSide side) {
  const UpNode *node = up_node(worker, g);
  const gint32 gain = up_node_gain(node, side);

  if (node->kind != UP_NODE_LISTED)
    return up_store_number_part(worker, g);
  if (up_gain_is_exact(gain)) {
    const gint32 stop = (gain + 1) & ~3;
    return up_number_fraction(worker, side == UP_LEFT ? stop : -stop, UP_GAIN_BITS);
  }

  const UpQuestion question = {{UP_MEMO_STOP, g, side}};
  UpValue best = UP_VALUE_ZERO;
  if (up_memo_find(worker, question, &best) || up_worker_tick(worker))
    return best;

  for (guint32 i = 0; i < node->n_options[side]; i++) {
    const UpValue stop = up_value_stop(worker, up_node_listed(node, side)[i], up_opponent(side));

    if (i == 0 || up_number_is_better(worker, side, stop, best))
      best = stop;
  }
  return up_memo_add(worker, question, best);
}

static UpValue closed_birthday(UpWorker *worker, UpValue g) {
  const guint64 more = up_up_star_birthday(up_store_up_star(worker, g));
  mpq_t number;
  mpz_t birthday;

  mpq_init(number);
  mpz_init(birthday);
  up_value_get_number(worker, up_store_number_part(worker, g), number);
  up_dyadic_birthday(birthday, number);
  const UpValue of_number = up_number_from_mpz(worker, birthday);
  mpz_clear(birthday);
  mpq_clear(number);
  return up_number_add(worker, of_number, up_value_integer(worker, (gint64)more));
}

UpValue up_value_birthday(UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);
  const UpQuestion question = {{UP_MEMO_BIRTHDAY, g}};
  UpValue latest = UP_VALUE_ZERO;

  if (up_memo_find(worker, question, &latest) || up_worker_tick(worker))
    return latest;
  if (node->kind != UP_NODE_LISTED)
    return up_memo_add(worker, question, closed_birthday(worker, g));

  for (guint32 i = 0; i < node->n_options[UP_LEFT] + node->n_options[UP_RIGHT]; i++) {
    const UpValue birthday = up_value_birthday(worker, up_node_listed(node, UP_LEFT)[i]);

    if (up_number_compare(worker, birthday, latest) > 0)
      latest = birthday;
  }
  return up_memo_add(worker, question, up_number_add(worker, latest, up_value_integer(worker, 1)));
}
