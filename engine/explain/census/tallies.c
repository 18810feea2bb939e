#include "engine/explain/census/tallies.h"

static GArray *new_list(void) {
  return g_array_new(FALSE, FALSE, sizeof(guint));
}

GArray *up_census_class(const UpCensus *census, UpValueClass which) {
  GArray *values = new_list();

  for (guint i = 0; i < census->n_values; i++)
    if (census->values[i].classes >> which & 1)
      g_array_append_val(values, i);
  return values;
}

guint up_census_count(const UpCensus *census, UpValueClass which) {
  g_autoptr(GArray) values = up_census_class(census, which);

  return values->len;
}

static int compare_keys(gconstpointer a, gconstpointer b, gpointer data) {
  const int *keys = data;

  return keys[*(const guint *)a] - keys[*(const guint *)b];
}

GArray *up_census_forms_at(const UpCensus *census, guint depth, guint birthday) {
  GArray *forms = new_list();
  g_autofree int *keys = g_new0(int, census->n_forms);
  g_autofree int *turns = g_new0(int, census->n_values);

  for (guint form = 0; form < census->n_forms; form++) {
    if (up_census_depth(census, form) != depth ||
        census->values[census->value_of[form]].birthday != birthday)
      continue;
    g_array_append_val(forms, form);
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
      keys[form] += __builtin_popcount(up_census_options(census, form, side)->members);
  }
  g_array_sort_with_data(forms, compare_keys, keys);

  for (guint i = 0; i < forms->len; i++) {
    const guint form = g_array_index(forms, guint, i);

    keys[form] = turns[census->value_of[form]]++;
  }
  g_array_sort_with_data(forms, compare_keys, keys);
  return forms;
}

static int compare_stops(gconstpointer first, gconstpointer second, gpointer data) {
  const UpCensusValue *values = data;
  const guint *a = values[*(const guint *)first].stop;
  const guint *b = values[*(const guint *)second].stop;
  const UpSide side = a[UP_LEFT] != b[UP_LEFT] ? UP_LEFT : UP_RIGHT;

  return mpq_cmp(values[b[side]].form->number, values[a[side]].form->number);
}

static void clear_bar(gpointer bar) {
  g_array_unref(((UpStopBar *)bar)->values);
}

GArray *up_census_stop_bars(const UpCensus *census) {
  g_autoptr(GArray) sorted = up_census_class(census, UP_CLASS_ANY);
  GArray *bars = g_array_new(FALSE, FALSE, sizeof(UpStopBar));

  g_array_set_clear_func(bars, clear_bar);
  g_array_sort_with_data(sorted, compare_stops, census->values);
  for (guint i = 0; i < sorted->len; i++) {
    const guint *value = &g_array_index(sorted, guint, i);
    const guint *stop = census->values[*value].stop;

    if (i == 0 || compare_stops(value - 1, value, census->values) != 0)
      g_array_append_vals(bars, &(UpStopBar){{stop[UP_LEFT], stop[UP_RIGHT]}, new_list()}, 1);
    g_array_append_vals(g_array_index(bars, UpStopBar, bars->len - 1).values, value, 1);
  }
  return bars;
}

static UpRelation compare_values(UpWorker *worker, guint a, guint b, gconstpointer data) {
  const GArray *values = data;

  return up_value_compare(worker, g_array_index(values, UpValue, a),
                          g_array_index(values, UpValue, b));
}

UpHasse *up_census_hasse(UpWorker *worker, const UpCensus *census) {
  g_autoptr(GArray) values = up_day_values(worker, census->day);
  g_autoptr(UpPoset) poset = up_poset_new(worker, values->len, compare_values, values);
  g_autofree guint *negatives = g_new(guint, census->n_values);

  for (guint i = 0; i < census->n_values; i++)
    negatives[i] = census->values[i].negative;
  return poset != NULL ? up_hasse_new(worker, poset, negatives) : NULL;
}
