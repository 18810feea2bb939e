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

/* Sets of older values, by UpSide. */
typedef struct {
  guint32 options[2];
  guint32 no_worse[2]; /* than the value, for that side */
} Profile;

static Profile profile_of(UpWorker *worker, const UpCensus *census, const GArray *values,
                          guint value) {
  Profile profile = {0};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    profile.options[side] =
        up_census_options(census, census->values[value].canonical, side)->members;
  for (guint older = 0; older < census->n_older; older++) {
    const UpOutcome difference = (UpOutcome)up_value_compare(
        worker, g_array_index(values, UpValue, older), g_array_index(values, UpValue, value));

    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
      profile.no_worse[side] |= !up_outcome_wins_first(difference, up_opponent(side)) << older;
  }
  return profile;
}

/* A player wins G - H moving first if one of their options of G is no worse for them than H, or one
 * of their opponent's options of H is no worse for the opponent than G. All options are older. */
static bool wins_difference(const Profile *g, const Profile *h, UpSide side) {
  const UpSide other = up_opponent(side);

  return (g->options[side] & h->no_worse[side]) != 0 ||
         (h->options[other] & g->no_worse[other]) != 0;
}

static UpRelation compare_profiles(G_GNUC_UNUSED UpWorker *worker, guint a, guint b,
                                   gconstpointer data) {
  const Profile *profiles = data;

  return (UpRelation)up_outcome_of(wins_difference(&profiles[a], &profiles[b], UP_LEFT),
                                   wins_difference(&profiles[a], &profiles[b], UP_RIGHT));
}

UpHasse *up_census_hasse(UpWorker *worker, const UpCensus *census) {
  g_autoptr(GArray) values = up_day_values(worker, census->day);
  g_autofree Profile *profiles = g_new(Profile, census->n_values);
  g_autofree guint *negatives = g_new(guint, census->n_values);

  for (guint i = 0; i < census->n_values; i++) {
    if (up_worker_should_stop(worker))
      return NULL;
    profiles[i] = profile_of(worker, census, values, i);
    negatives[i] = census->values[i].negative;
  }

  g_autoptr(UpPoset) poset = up_poset_new(worker, census->n_values, compare_profiles, profiles);
  return poset != NULL ? up_hasse_new(worker, poset, negatives) : NULL;
}
