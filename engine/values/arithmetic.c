/* Sums, negatives and multiples, and the named infinitesimals. */

#include "engine/values/number.h"
#include "engine/values/order.h"

enum {
  /* Below this, adding the ups one by one is cheaper than proving some moves useless. */
  MANY_UPS = 16
};

typedef UpValue (*OptionMap)(UpWorker *worker, UpValue option, UpValue argument);

/* Applies a map that keeps a canonical form canonical to every option of a listed node. */
static UpValue map_options(UpWorker *worker, UpValue g, OptionMap map, UpValue argument,
                           bool swap_sides) {
  const UpNode *node = up_node(worker, g);
  const UpSide new_left = swap_sides ? UP_RIGHT : UP_LEFT;
  guint32 *mark = worker->scratch_top;
  UpOptions form;

  if (!up_options_push(worker, &form, node->n_options[new_left],
                       node->n_options[up_opponent(new_left)]))
    return UP_VALUE_ZERO;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    const UpValue *options = up_node_listed(node, swap_sides ? up_opponent(side) : side);

    for (guint32 i = 0; i < form.count[side]; i++)
      form.options[side][i] = map(worker, options[i], argument);
  }

  const UpValue image = up_store_intern(worker, &form);
  worker->scratch_top = mark;
  return image;
}

static UpValue negate_option(UpWorker *worker, UpValue option, G_GNUC_UNUSED UpValue argument) {
  return up_value_negative(worker, option);
}

static UpValue closed_negative(UpWorker *worker, UpValue g) {
  const UpUpStar rest = up_store_up_star(worker, g);

  return up_value_number_up_star(
      worker, up_number_negative(worker, up_store_number_part(worker, g)), -rest.ups, rest.nimber);
}

UpValue up_value_negative(UpWorker *worker, UpValue g) {
  UpNode *node = up_node(worker, g);
  UpValue negative = atomic_load_explicit(&node->negative, memory_order_acquire);

  if (negative != 0 || g == UP_VALUE_ZERO || up_worker_tick(worker))
    return negative;

  negative = node->kind == UP_NODE_LISTED
                 ? map_options(worker, g, negate_option, UP_VALUE_ZERO, true)
                 : closed_negative(worker, g);
  if (!worker->halted) {
    atomic_store_explicit(&node->negative, negative, memory_order_release);
    atomic_store_explicit(&up_node(worker, negative)->negative, g, memory_order_release);
  }
  return negative;
}

static UpValue add_closed(UpWorker *worker, UpValue g, UpValue h) {
  const UpUpStar a = up_store_up_star(worker, g);
  const UpUpStar b = up_store_up_star(worker, h);
  const UpValue number =
      up_number_add(worker, up_store_number_part(worker, g), up_store_number_part(worker, h));

  return up_value_number_up_star(worker, number, (gint64)a.ups + b.ups, a.nimber ^ b.nimber);
}

/* A move in a nimber gains a nimber. So it is dominated, whatever that nimber's size, if a move in
 * g gains at least as much as every nimber but 0; and one remote star stands for all large ones. */
static bool outbids_nimbers(UpWorker *worker, UpValue g, UpSide side) {
  for (guint32 i = 0; i < up_node(worker, g)->n_options[side]; i++) {
    const UpValue incentive = up_value_subtract(worker, up_store_option(worker, g, side, i), g);
    guint64 nimber = up_value_remote_star(worker, incentive);

    while (nimber > 0 && !up_worker_tick(worker) &&
           up_no_better(worker, side, up_value_nimber(worker, nimber), incentive))
      nimber--;
    if (nimber == 0)
      return true;
  }
  return false;
}

/* Whether a move in g is as good as the only move in h, a large multiple of up. It adds only to
 * g's options: an incentive would add to g itself, and might come back here for ever. */
static bool outbids_ups(UpWorker *worker, UpValue g, UpValue h, UpSide side) {
  const UpValue spared = up_value_subtract(worker, h, up_store_option(worker, h, side, 0));

  for (guint32 i = 0; i < up_node(worker, g)->n_options[side]; i++)
    if (up_no_better(worker, side, g,
                     up_value_add(worker, up_store_option(worker, g, side, i), spared)))
      return true;
  return false;
}

/* How many of h's options matter in g + h, where g is listed: all of them, or none. */
static guint32 count_useful_options(UpWorker *worker, UpValue g, UpValue h, UpSide side) {
  const guint32 count = up_node(worker, h)->n_options[side];

  if (up_node(worker, h)->kind == UP_NODE_LISTED)
    return count;
  if (count >= UP_LARGE_NIMBER)
    return up_value_remote_star(worker, g) < count && outbids_nimbers(worker, g, side) ? 0 : count;
  return ABS(up_store_up_star(worker, h).ups) >= MANY_UPS && outbids_ups(worker, g, h, side)
             ? 0
             : count;
}

static UpValue add_by_options(UpWorker *worker, UpValue g, UpValue h) {
  const UpNode *node = up_node(worker, g);
  const gsize n_left = count_useful_options(worker, g, h, UP_LEFT);
  const gsize n_right = count_useful_options(worker, g, h, UP_RIGHT);
  guint32 *mark = worker->scratch_top;
  UpOptions form;

  if (!up_options_push(worker, &form, node->n_options[UP_LEFT] + n_left,
                       node->n_options[UP_RIGHT] + n_right))
    return UP_VALUE_ZERO;

  /* Workers that share a sum start on different sides, and so meet mostly each other's results. */
  for (guint turn = 0; turn < 2; turn++) {
    const UpSide side = (UpSide)((turn + worker->index) % 2);
    const guint32 n_own = node->n_options[side];

    for (guint32 i = 0; i < form.count[side] && !worker->halted; i++)
      form.options[side][i] =
          i < n_own ? up_value_add(worker, up_node_listed(node, side)[i], h)
                    : up_value_add(worker, g, up_store_option(worker, h, side, i - n_own));
  }

  const UpValue sum = up_options_value(worker, &form);
  worker->scratch_top = mark;
  return sum;
}

/* Negating is linear in the size of a value, and adding is at least quadratic. */
static bool cancel_out(UpWorker *worker, UpValue g, UpValue h) {
  const UpNode *a = up_node(worker, g);
  const UpNode *b = up_node(worker, h);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (up_node_gain(a, side) != up_node_gain(b, up_opponent(side)) ||
        a->n_options[side] != b->n_options[up_opponent(side)])
      return false;
  return up_value_negative(worker, g) == h;
}

UpValue up_value_add(UpWorker *worker, UpValue g, UpValue h) {
  if (g == UP_VALUE_ZERO || h == UP_VALUE_ZERO)
    return g | h;

  const UpQuestion question = {{UP_MEMO_SUM, MIN(g, h), MAX(g, h)}};
  UpValue sum = UP_VALUE_ZERO;
  if (up_memo_find(worker, question, &sum) || up_worker_tick(worker))
    return sum;

  const bool swap = up_node(worker, g)->kind < up_node(worker, h)->kind;
  const UpValue wide = swap ? h : g;
  const UpValue narrow = swap ? g : h;
  if (up_node(worker, wide)->kind != UP_NODE_LISTED)
    sum = add_closed(worker, g, h);
  else if (up_value_is_number(worker, narrow)) /* the number translation principle */
    sum = map_options(worker, wide, up_value_add, narrow, false);
  else if (!cancel_out(worker, g, h))
    sum = add_by_options(worker, wide, narrow);
  return up_memo_add(worker, question, sum);
}

UpValue up_value_subtract(UpWorker *worker, UpValue g, UpValue h) {
  return up_value_add(worker, g, up_value_negative(worker, h));
}

static UpValue closed_multiple(UpWorker *worker, UpValue g, mpz_srcptr times) {
  const UpUpStar rest = up_store_up_star(worker, g);
  /* A factor past the limit stays past it. */
  const gint64 factor = mpz_cmpabs_ui(times, UP_LIMIT_MULTIPLE) <= 0
                            ? mpz_get_si(times)
                            : (gint64)UP_LIMIT_MULTIPLE + 1;
  mpq_t number;

  mpq_init(number);
  up_value_get_number(worker, up_store_number_part(worker, g), number);
  mpz_mul(mpq_numref(number), mpq_numref(number), times);
  mpq_canonicalize(number);
  const UpValue product = up_value_number(worker, number);
  mpq_clear(number);
  return up_value_number_up_star(worker, product, factor * rest.ups,
                                 mpz_odd_p(times) ? rest.nimber : 0);
}

UpValue up_value_multiple(UpWorker *worker, UpValue g, mpz_srcptr times) {
  if (up_node(worker, g)->kind != UP_NODE_LISTED)
    return closed_multiple(worker, g, times);

  UpValue total = UP_VALUE_ZERO;
  mpz_t size;
  mpz_init(size);
  mpz_abs(size, times);
  for (gsize bit = mpz_sizeinbase(size, 2); bit-- > 0 && !up_worker_tick(worker);) {
    total = up_value_add(worker, total, total);
    if (mpz_tstbit(size, bit))
      total = up_value_add(worker, total, g);
  }
  mpz_clear(size);
  return mpz_sgn(times) < 0 ? up_value_negative(worker, total) : total;
}

static UpValue from_two_options(UpWorker *worker, UpValue left, UpValue right) {
  return up_value_from_options(worker, &left, 1, &right, 1);
}

UpValue up_value_tiny(UpWorker *worker, UpValue g) {
  return from_two_options(worker, UP_VALUE_ZERO,
                          from_two_options(worker, UP_VALUE_ZERO, up_value_negative(worker, g)));
}

/* ↑[n] = {↑[n-1] | ∗}, and ↑<n> = {0 | ∗ - ↑[n-1]}, where ↑[0] is 0. */

UpValue up_value_up_power_sum(UpWorker *worker, guint n) {
  const UpValue star = up_value_nimber(worker, 1);
  UpValue sum = UP_VALUE_ZERO;

  for (guint i = 0; i < n && !worker->halted; i++)
    sum = from_two_options(worker, sum, star);
  return sum;
}

UpValue up_value_up_power(UpWorker *worker, guint n) {
  const UpValue star = up_value_nimber(worker, 1);

  return from_two_options(worker, UP_VALUE_ZERO,
                          up_value_subtract(worker, star, up_value_up_power_sum(worker, n - 1)));
}
