#include "engine/values/uptimal.h"

#include "engine/values/classes.h"
#include "engine/values/operators.h"
#include "engine/values/store.h"

/* n if g is ↑[n]∗, which is {0, ↑[n-1]∗ | 0}; else 0. */
static guint count_powers(UpWorker *worker, UpValue g) {
  const UpValue star = up_value_nimber(worker, 1);
  guint count = 0;

  for (; g != star; count++) {
    const UpNode *node = up_node(worker, g);

    if (node->n_options[UP_LEFT] != 2 || node->n_options[UP_RIGHT] != 1 ||
        up_store_option(worker, g, UP_RIGHT, 0) != UP_VALUE_ZERO)
      return 0;

    const UpValue first = up_store_option(worker, g, UP_LEFT, 0);
    const UpValue second = up_store_option(worker, g, UP_LEFT, 1);
    if (first != UP_VALUE_ZERO && second != UP_VALUE_ZERO)
      return 0;
    g = first | second;
  }
  return count;
}

/* If an uptimal's last digit is its nth and is positive, then Right has one option, with the
 * incentive ↑[n]∗; and likewise for Left if it is negative. So take
 * that move, and add what it takes away to the expansion. False if neither side has such a move. */
static bool peel(UpWorker *worker, UpValue *g, UpUptimal *expansion) {
  GArray *digits = expansion->digits;

  /* A simple option has an incentive that is cheap to find, so that side goes first. */
  const bool right_first =
      up_node(worker, up_value_option(worker, *g, UP_RIGHT, 0))->kind != UP_NODE_LISTED;

  for (guint turn = 0; turn < 2; turn++) {
    const UpSide side = (UpSide)((turn + right_first) % 2);
    if (up_value_n_options(worker, *g, side) != 1)
      continue;

    const UpValue option = up_value_option(worker, *g, side, 0);
    const guint n = count_powers(worker, up_value_incentive(worker, *g, side, option));
    if (n == 0)
      continue;

    g_array_set_size(digits, MAX(digits->len, n));
    for (guint i = 0; i < n; i++)
      g_array_index(digits, gint64, i) += side == UP_RIGHT ? 1 : -1;
    expansion->nimber ^= 1;
    *g = option;
    return true;
  }
  return false;
}

bool up_value_get_uptimal(UpWorker *worker, UpValue g, UpUptimal *expansion) {
  GArray *digits = g_array_new(FALSE, TRUE, sizeof(gint64));

  *expansion = (UpUptimal){up_value_stop(worker, g, UP_LEFT), 0, digits};
  if (!up_value_is_numberish(worker, g))
    return false;
  g = up_value_subtract(worker, g, expansion->number);
  if (!up_value_is_all_small(worker, g))
    return false;
  while (up_node(worker, g)->kind == UP_NODE_LISTED)
    if (up_worker_tick(worker) || !peel(worker, &g, expansion))
      return false;

  g_array_set_size(digits, MAX(digits->len, 1));
  g_array_index(digits, gint64, 0) += up_store_up_star(worker, g).ups;
  expansion->nimber ^= up_store_up_star(worker, g).nimber;
  while (digits->len > 0 && g_array_index(digits, gint64, digits->len - 1) == 0)
    g_array_set_size(digits, digits->len - 1);
  return true;
}

/* It adds multiples of ↑[n], which have smaller forms than those of ↑ⁿ. */
UpValue up_value_uptimal(UpWorker *worker, const UpUptimal *expansion) {
  const GArray *digits = expansion->digits;
  UpValue sum = UP_VALUE_ZERO;
  gint64 counted = 0;
  mpz_t times;

  mpz_init(times);
  for (guint n = digits->len; n > 0 && !up_worker_tick(worker); n--) {
    const gint64 more = g_array_index(digits, gint64, n - 1) - counted;

    if (more == 0 || (n > 1 && !up_store_may_write_out(worker, (guint64)ABS(more))))
      continue;
    mpz_set_si(times, more);
    sum = up_value_add(worker, sum,
                       up_value_multiple(worker, up_value_up_power_sum(worker, n), times));
    counted += more;
  }
  mpz_clear(times);
  return up_value_add(worker, sum,
                      up_value_number_up_star(worker, expansion->number, 0, expansion->nimber));
}

void up_uptimal_clear(UpUptimal *expansion) {
  g_clear_pointer(&expansion->digits, g_array_unref);
}
