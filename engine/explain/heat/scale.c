#include "engine/explain/heat/scale.h"

#include "engine/values/classes.h"
#include "engine/values/number.h"

typedef struct {
  UpValue value;
  int given;
  guint rank; /* the lower, the stronger its claim to be a landmark */
} Entry;

static Entry *entry_at(const GArray *entries, guint index) {
  return &g_array_index(entries, Entry, index);
}

static void add_entry(GArray *entries, UpValue value, int given) {
  for (guint i = 0; i < entries->len; i++)
    if (entry_at(entries, i)->value == value)
      return;
  g_array_append_val(entries, ((Entry){value, given, 0}));
}

static UpValue ups_and_star(UpWorker *worker, int ups, guint nimber) {
  return up_value_number_up_star(worker, UP_VALUE_ZERO, ups, nimber);
}

static void add_textbook(UpWorker *worker, GArray *entries) {
  for (gint64 halves = 1; halves <= 4; halves *= 2) {
    const UpValue tiny = up_value_tiny(worker, up_number_fraction(worker, halves, 1));

    add_entry(entries, tiny, -1);
    add_entry(entries, up_value_negative(worker, tiny), -1);
  }
  add_entry(entries, up_value_up_power(worker, 2), -1);
  add_entry(entries, up_number_fraction(worker, 1, 10), -1);
  add_entry(entries, ups_and_star(worker, 0, 1), -1);
  add_entry(entries, ups_and_star(worker, 0, 2), -1);
  add_entry(entries, ups_and_star(worker, 1, 1), -1);
}

static bool is_confused(UpWorker *worker, UpValue g, UpValue h) {
  return up_value_compare(worker, g, h) == UP_CONFUSED;
}

/* A hot game is confused with every number strictly between its stops. So it is always a bar, and
 * never passes for a point. */
static void add_stops(UpWorker *worker, GArray *entries, UpValue g) {
  const UpValue left = up_value_stop(worker, g, UP_LEFT);
  const UpValue right = up_value_stop(worker, g, UP_RIGHT);

  add_entry(entries, left, -1);
  add_entry(entries, right, -1);
  if (!is_confused(worker, g, left) && !is_confused(worker, g, right))
    add_entry(entries, up_number_half(worker, up_number_add(worker, left, right)), -1);
}

/* Numbers and the first multiples of up form a chain, so all of them are landmarks. */
static bool is_yardstick(UpWorker *worker, UpValue g) {
  for (int ups = -2; ups <= 2; ups++)
    if (g == ups_and_star(worker, ups, 0))
      return true;
  return up_value_is_number(worker, g);
}

static int compare_ranks(gconstpointer a, gconstpointer b) {
  return (int)((const Entry *)a)->rank - (int)((const Entry *)b)->rank;
}

/* Of Entry: a maximal chain, which favours the values that are confused with fewest others. */
static GArray *choose_chain(UpWorker *worker, GArray *entries) {
  g_autoptr(GArray) ranked = g_array_copy(entries);
  GArray *chain = g_array_new(FALSE, FALSE, sizeof(Entry));

  for (guint i = 0; i < ranked->len; i++) {
    Entry *entry = entry_at(ranked, i);

    entry->rank = !is_yardstick(worker, entry->value);
    for (guint j = 0; entry->rank > 0 && j < entries->len; j++)
      entry->rank += is_confused(worker, entry->value, entry_at(entries, j)->value);
  }
  g_array_sort(ranked, compare_ranks);

  for (guint i = 0; i < ranked->len; i++) {
    const Entry *entry = entry_at(ranked, i);
    guint place = 0;

    while (place < chain->len &&
           up_value_at_most(worker, entry_at(chain, place)->value, entry->value))
      place++;
    if (place == chain->len ||
        up_value_at_most(worker, entry->value, entry_at(chain, place)->value))
      g_array_insert_val(chain, place, *entry);
  }
  return chain;
}

static void clear_mark(gpointer mark) {
  up_form_unref(((UpScaleMark *)mark)->value);
}

static GArray *marks_new(void) {
  GArray *marks = g_array_new(FALSE, FALSE, sizeof(UpScaleMark));

  g_array_set_clear_func(marks, clear_mark);
  return marks;
}

static void add_mark(UpWorker *worker, GArray *marks, const Entry *entry, guint first, guint last) {
  const UpScaleMark mark = {up_value_to_form(worker, entry->value), entry->given,
                            up_value_is_infinitesimal(worker, entry->value), first, last};

  g_array_append_val(marks, mark);
}

static void add_bars(UpWorker *worker, UpScale *scale, const GArray *entries, const GArray *chain) {
  g_autofree UpValue *values = g_new0(UpValue, entries->len);

  for (guint i = 0; i < entries->len; i++) {
    const Entry *entry = entry_at(entries, i);
    guint count = 0;
    guint last = 0;

    for (guint j = 0; j < chain->len; j++)
      if (is_confused(worker, entry->value, entry_at(chain, j)->value)) {
        count++;
        last = j;
      }
    if (count > 0) {
      values[scale->bars->len] = entry->value;
      add_mark(worker, scale->bars, entry, last + 1 - count, last);
    }
  }

  const guint n_bars = scale->bars->len;
  scale->among = g_new(UpRelation, n_bars * n_bars);
  for (guint a = 0; a < n_bars; a++)
    for (guint b = 0; b < n_bars; b++)
      scale->among[a * n_bars + b] = up_value_compare(worker, values[a], values[b]);
}

UpScale *up_scale_new(UpWorker *worker, const UpValue *given, guint n_given) {
  g_autoptr(GArray) entries = g_array_new(FALSE, FALSE, sizeof(Entry));

  for (guint i = 0; i < n_given; i++)
    add_entry(entries, given[i], (int)i);
  for (guint i = 0; i < n_given; i++)
    add_stops(worker, entries, given[i]);
  for (int ups = -2; ups <= 2; ups++)
    add_entry(entries, ups_and_star(worker, ups, 0), -1);
  if (n_given == 0)
    add_textbook(worker, entries);

  g_autoptr(GArray) chain = choose_chain(worker, entries);
  UpScale *scale = g_new(UpScale, 1);
  scale->landmarks = marks_new();
  scale->bars = marks_new();
  for (guint i = 0; i < chain->len; i++)
    add_mark(worker, scale->landmarks, entry_at(chain, i), i, i);
  add_bars(worker, scale, entries, chain);
  return scale;
}

void up_scale_free(UpScale *scale) {
  g_array_unref(scale->landmarks);
  g_array_unref(scale->bars);
  g_free(scale->among);
  g_free(scale);
}
