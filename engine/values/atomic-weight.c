#include "engine/values/classes.h"
#include "engine/values/number.h"
#include "engine/values/operators.h"
#include "engine/values/order.h"

/* The integer nearest to `side`'s option that is not as bad for that side, or worse: for Left, the
 * least n with option ⧏ n. */
static UpValue first_integer_past(UpWorker *worker, UpValue option, UpSide side) {
  if (side == UP_RIGHT)
    return up_number_negative(
        worker, first_integer_past(worker, up_value_negative(worker, option), UP_LEFT));

  mpq_t stop;
  mpq_init(stop);
  up_value_get_number(worker, up_value_stop(worker, option, UP_RIGHT), stop);
  mpz_cdiv_q(mpq_numref(stop), mpq_numref(stop), mpq_denref(stop));
  const UpValue ceiling = up_number_from_mpz(worker, mpq_numref(stop));
  mpq_clear(stop);
  return up_at_most(worker, ceiling, option)
             ? up_number_add(worker, ceiling, up_value_integer(worker, 1))
             : ceiling;
}

/* Of the integers that fit between the options, the one at `side`'s end. */
static UpValue extreme_integer(UpWorker *worker, const UpOptions *form, UpSide side) {
  UpValue extreme = UP_VALUE_ZERO;

  for (guint32 i = 0; i < form->count[side] && !worker->halted; i++) {
    const UpValue bound = first_integer_past(worker, form->options[side][i], side);

    if (i == 0 || up_number_is_better(worker, side, bound, extreme))
      extreme = bound;
  }
  return extreme;
}

/* The weight is {w(GL) - 2 | w(GR) + 2}, unless that is an integer and g is comparable with a
 * remote star. Then it is the greatest integer that fits if g is greater, and else the least. */
static UpValue weigh_options(UpWorker *worker, UpValue g, const UpOptions *form) {
  const UpValue plain = up_value_from_options(worker, form->options[UP_LEFT], form->count[UP_LEFT],
                                              form->options[UP_RIGHT], form->count[UP_RIGHT]);
  if (!up_value_is_integer(worker, plain))
    return plain;

  const UpRelation relation =
      up_value_compare(worker, g, up_value_nimber(worker, up_value_remote_star(worker, g)));
  if (relation != UP_GREATER && relation != UP_LESS)
    return plain;
  return extreme_integer(worker, form, relation == UP_GREATER ? UP_RIGHT : UP_LEFT);
}

/* What the atomic weight calculus gives, which is g's atomic weight if it has one. */
static UpValue calculate(UpWorker *worker, UpValue g) {
  const UpNode *node = up_node(worker, g);
  const UpQuestion question = {{UP_MEMO_ATOMIC_WEIGHT, g}};
  guint32 *mark = worker->scratch_top;
  UpValue weight = UP_VALUE_ZERO;
  UpOptions form;

  if (node->kind != UP_NODE_LISTED)
    return up_value_integer(worker, up_store_up_star(worker, g).ups);
  if (up_worker_tick(worker) || up_memo_find(worker, question, &weight) ||
      !up_options_push(worker, &form, node->n_options[UP_LEFT], node->n_options[UP_RIGHT]))
    return weight;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    for (guint32 i = 0; i < form.count[side]; i++)
      form.options[side][i] = up_value_add(worker, calculate(worker, up_node_listed(node, side)[i]),
                                           up_value_integer(worker, side == UP_LEFT ? -2 : 2));
  weight = weigh_options(worker, g, &form);
  worker->scratch_top = mark;
  return up_memo_add(worker, question, weight);
}

/* Whether g - weight·↑ is within ↑∗ + (∗n : -1) of 0, where n is a remote power of two. That bound
 * is positive, and has atomic weight 0. */
static bool has_weight(UpWorker *worker, UpValue g, UpValue weight) {
  const UpValue up = up_value_number_up_star(worker, UP_VALUE_ZERO, 1, 0);
  const guint64 remote = (guint64)1 << g_bit_storage(MAX(up_value_remote_star(worker, g), 2) - 1);
  const UpValue kite =
      up_value_ordinal_sum(worker, up_value_nimber(worker, remote), up_value_integer(worker, -1));
  const UpValue bound =
      up_value_add(worker, up_value_number_up_star(worker, UP_VALUE_ZERO, 1, 1), kite);
  const UpValue rest = up_value_subtract(worker, g, up_value_norton_product(worker, weight, up));

  return up_at_most(worker, rest, bound) &&
         up_at_most(worker, up_value_negative(worker, bound), rest);
}

bool up_value_atomic_weight(UpWorker *worker, UpValue g, UpValue *weight) {
  if (!up_value_is_infinitesimal(worker, g))
    return false;

  *weight = calculate(worker, g);
  return up_value_is_all_small(worker, g) || has_weight(worker, g, *weight);
}
