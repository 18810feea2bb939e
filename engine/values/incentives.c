#include "engine/values/operators.h"
#include "engine/values/order.h"

UpValue up_value_incentive(UpWorker *worker, UpValue g, UpSide side, UpValue option) {
  return side == UP_LEFT ? up_value_subtract(worker, option, g)
                         : up_value_subtract(worker, g, option);
}

/* The options of a canonical form are an antichain, so one side's incentives are all maximal. */
GArray *up_value_incentives(UpWorker *worker, UpValue g, UpSide side) {
  const guint32 count = up_value_n_options(worker, g, side);
  GArray *incentives = g_array_new(FALSE, FALSE, sizeof(UpValue));

  up_worker_charge(worker, count * sizeof(UpValue));
  for (guint32 i = 0; i < count && !up_worker_tick(worker); i++) {
    const UpValue incentive =
        up_value_incentive(worker, g, side, up_store_option(worker, g, side, i));

    g_array_append_val(incentives, incentive);
  }
  return incentives;
}

static bool is_at_most_any(UpWorker *worker, UpValue g, const GArray *others, bool strictly) {
  for (guint i = 0; i < others->len && !up_worker_tick(worker); i++) {
    const UpValue other = g_array_index(others, UpValue, i);

    if (g == other ? !strictly : up_at_most(worker, g, other))
      return true;
  }
  return false;
}

GArray *up_value_all_incentives(UpWorker *worker, UpValue g) {
  g_autoptr(GArray) left = up_value_incentives(worker, g, UP_LEFT);

  /* The players have the same moves in a number plus a nimber, and there may be very many. */
  if (up_node(worker, g)->kind == UP_NODE_NUMBER_UP_STAR && up_store_up_star(worker, g).ups == 0)
    return g_steal_pointer(&left);

  g_autoptr(GArray) right = up_value_incentives(worker, g, UP_RIGHT);
  GArray *maximal = g_array_new(FALSE, FALSE, sizeof(UpValue));
  for (guint i = 0; i < left->len; i++)
    if (!is_at_most_any(worker, g_array_index(left, UpValue, i), right, true))
      g_array_append_val(maximal, g_array_index(left, UpValue, i));
  for (guint i = 0; i < right->len; i++)
    if (!is_at_most_any(worker, g_array_index(right, UpValue, i), left, false))
      g_array_append_val(maximal, g_array_index(right, UpValue, i));
  return maximal;
}
