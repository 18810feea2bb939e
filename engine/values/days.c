#include "engine/values/days.h"

#include "engine/values/form.h"

enum {
  SET_BITS = 32
};

static GArray *antichains_of(UpWorker *worker, const GArray *values) {
  GArray *antichains = g_array_new(FALSE, TRUE, sizeof(guint32));

  g_array_set_size(antichains, 1);
  for (guint i = 0; i < values->len && !up_worker_should_stop(worker); i++) {
    const guint n_without = antichains->len;
    guint32 comparable = 0;

    for (guint j = 0; j < i; j++)
      if (up_value_compare(worker, g_array_index(values, UpValue, i),
                           g_array_index(values, UpValue, j)) != UP_CONFUSED)
        comparable |= 1U << j;
    for (guint j = 0; j < n_without; j++) {
      const guint32 larger = g_array_index(antichains, guint32, j) | 1U << i;

      if ((larger & comparable) == 0)
        g_array_append_val(antichains, larger);
    }
  }
  return antichains;
}

static guint list_members(const GArray *values, guint32 set, UpValue *members) {
  guint count = 0;

  for (guint i = 0; i < MIN(values->len, SET_BITS); i++)
    if (set >> i & 1)
      members[count++] = g_array_index(values, UpValue, i);
  return count;
}

UpValue up_value_from_subsets(UpWorker *worker, const GArray *values, guint32 left, guint32 right) {
  UpValue options[2][SET_BITS];
  const guint n_left = list_members(values, left, options[UP_LEFT]);
  const guint n_right = list_members(values, right, options[UP_RIGHT]);

  return up_value_from_options(worker, options[UP_LEFT], n_left, options[UP_RIGHT], n_right);
}

/* Dominated options change no value, so pairs of antichains give all of the next day's. */
static void add_next_day(UpWorker *worker, GArray *values) {
  g_autoptr(GArray) antichains = antichains_of(worker, values);
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  const guint n_older = values->len;

  for (guint i = 0; i < n_older; i++)
    g_hash_table_add(seen, GUINT_TO_POINTER(g_array_index(values, UpValue, i)));
  for (guint left = 0; left < antichains->len && !up_worker_should_stop(worker); left++)
    for (guint right = 0; right < antichains->len; right++) {
      const UpValue g =
          up_value_from_subsets(worker, values, g_array_index(antichains, guint32, left),
                                g_array_index(antichains, guint32, right));

      if (g_hash_table_add(seen, GUINT_TO_POINTER(g)))
        g_array_append_val(values, g);
    }
  up_values_sort(worker, &g_array_index(values, UpValue, n_older), values->len - n_older);
}

GArray *up_day_values(UpWorker *worker, guint day) {
  GArray *values = g_array_new(FALSE, FALSE, sizeof(UpValue));
  const UpValue zero = UP_VALUE_ZERO;

  g_assert(day <= UP_LAST_DAY);
  g_array_append_val(values, zero);
  for (guint i = 0; i < day; i++)
    add_next_day(worker, values);
  return values;
}

GArray *up_day_antichains(UpWorker *worker, guint day) {
  g_assert(day < UP_LAST_DAY);

  g_autoptr(GArray) values = up_day_values(worker, day);
  return antichains_of(worker, values);
}
