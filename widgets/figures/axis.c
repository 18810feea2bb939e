#include "widgets/figures/axis.h"

#include <math.h>

/* Neighbours that touch, and move as one. */
typedef struct {
  guint first;
  guint count;
  double length;
  double wish; /* the sum of the starts that would put each member at its place */
} Cluster;

static void clear_tick(gpointer tick) {
  up_label_free(((UpTick *)tick)->label);
}

GArray *up_axis_new(void) {
  GArray *axis = g_array_new(FALSE, FALSE, sizeof(UpTick));
  g_array_set_clear_func(axis, clear_tick);
  return axis;
}

static double start_of(const Cluster *cluster, UpAxisRoom room) {
  return MAX(room.low, MIN(cluster->wish / cluster->count, room.high - cluster->length));
}

/* Pools adjacent violators, which gives the least sum of squared moves. Returns the largest move,
 * or infinity if the labels overflow the room. */
static double spread(GArray *axis, UpAxisRoom room) {
  g_autofree Cluster *clusters = g_new(Cluster, axis->len);
  guint n_clusters = 0;
  for (guint i = 0; i < axis->len; i++) {
    const UpTick *tick = &g_array_index(axis, UpTick, i);
    Cluster next = {i, 1, tick->extent, tick->at - tick->extent / 2};
    while (n_clusters > 0) {
      const Cluster *last = &clusters[n_clusters - 1];
      double offset = last->length + room.gap;
      if (start_of(last, room) + offset <= start_of(&next, room))
        break;
      next = (Cluster){last->first, last->count + next.count, offset + next.length,
                       last->wish + next.wish - next.count * offset};
      n_clusters--;
    }
    clusters[n_clusters++] = next;
  }

  double largest = 0;
  for (guint i = 0; i < n_clusters; i++) {
    double start = start_of(&clusters[i], room);
    for (guint j = 0; j < clusters[i].count; j++) {
      UpTick *tick = &g_array_index(axis, UpTick, clusters[i].first + j);
      tick->centre = start + tick->extent / 2;
      start += tick->extent + room.gap;
      largest = MAX(largest, fabs(tick->centre - tick->at));
    }
    if (clusters[i].length > room.high - room.low)
      largest = INFINITY;
  }
  return largest;
}

bool up_axis_add(GArray *axis, UpTick tick, UpAxisRoom room, double slack) {
  double before = spread(axis, room);
  guint index = 0;
  while (index < axis->len && g_array_index(axis, UpTick, index).at <= tick.at)
    index++;
  g_array_insert_val(axis, index, tick);

  double after = spread(axis, room);
  if (isinf(slack) || (isfinite(after) && after <= MAX(before, slack)))
    return true;
  g_array_remove_index(axis, index);
  spread(axis, room);
  return false;
}
