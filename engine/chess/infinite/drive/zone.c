#include "engine/chess/infinite/drive/zone.h"

/* The squares base + t · step for t from `low` to `high`, along an even direction. */
typedef struct {
  UpCoord base;
  UpDirection line;
  gint64 low;
  gint64 high;
} Interval;

struct UpZone {
  GHashTable *intervals;
};

static guint hash_line(gconstpointer data) {
  const Interval *interval = data;
  const UpCoord base = interval->base;
  const guint64 mixed = (((guint64)base.x * 8191 + (guint64)base.y) * 8191 + (guint64)base.z) * 31;

  return (guint)(mixed ^ mixed >> 32) + interval->line;
}

static gboolean is_same_line(gconstpointer a, gconstpointer b) {
  const Interval *first = a;
  const Interval *second = b;

  return first->line == second->line && up_coord_equal(first->base, second->base);
}

/* The square alone, as an interval of its line in an even direction. */
static Interval locate(UpCoord square, UpDirection line) {
  const UpCoord step = up_chess_steps[line];
  const guint axis = step.y != 0 ? 1 : step.x != 0 ? 0 : 2;
  const gint64 t = up_coord_on(square, axis) * up_coord_on(step, axis);

  return (Interval){up_coord_along(square, step, -(guint64)t), line, t, t};
}

UpZone *up_zone_new(void) {
  UpZone *zone = g_new(UpZone, 1);

  zone->intervals = g_hash_table_new_full(hash_line, is_same_line, g_free, NULL);
  return zone;
}

void up_zone_free(UpZone *zone) {
  g_hash_table_unref(zone->intervals);
  g_free(zone);
}

static void add_interval(UpZone *zone, const Interval *interval) {
  Interval *kept = g_hash_table_lookup(zone->intervals, interval);

  if (kept == NULL) {
    g_hash_table_add(zone->intervals, g_memdup2(interval, sizeof *interval));
    return;
  }
  kept->low = MIN(kept->low, interval->low);
  kept->high = MAX(kept->high, interval->high);
}

void up_zone_add(UpZone *zone, UpStretch stretch) {
  Interval interval = locate(stretch.from, stretch.line & ~1);

  if (stretch.line == interval.line)
    interval.high = (gint64)MIN((UpWide)interval.high + stretch.steps, G_MAXINT64);
  else
    interval.low = (gint64)MAX((UpWide)interval.low - stretch.steps, G_MININT64);
  add_interval(zone, &interval);
}

void up_zone_add_zone(UpZone *zone, const UpZone *other) {
  GHashTableIter iterator;
  gpointer interval = NULL;

  g_hash_table_iter_init(&iterator, other->intervals);
  while (g_hash_table_iter_next(&iterator, &interval, NULL))
    add_interval(zone, interval);
}

bool up_zone_contains(const UpZone *zone, UpCoord square) {
  for (guint line = 0; line < UP_N_LINES; line += 2) {
    const Interval place = locate(square, line);
    const Interval *kept = g_hash_table_lookup(zone->intervals, &place);

    if (kept != NULL && kept->low <= place.low && place.low <= kept->high)
      return true;
  }
  return false;
}

gsize up_zone_bytes(const UpZone *zone) {
  return g_hash_table_size(zone->intervals) * (sizeof(Interval) + 4 * sizeof(gpointer));
}
