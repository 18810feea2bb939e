#include "engine/explain/census/census.h"

#include "engine/values/classes.h"

enum {
  LAST_DAY_OF_ALL_FORMS = 2,
};

typedef struct {
  UpWorker *worker;
  UpCensus *census;
  GArray *values;      /* of UpValue */
  GHashTable *indices; /* UpValue → its index */
} Taker;

static guint index_of(const Taker *taker, UpValue g) {
  return GPOINTER_TO_UINT(g_hash_table_lookup(taker->indices, GUINT_TO_POINTER(g)));
}

static guint birthday_of(UpWorker *worker, UpValue g) {
  mpq_t number;

  mpq_init(number);
  up_value_get_number(worker, up_value_birthday(worker, g), number);

  const guint birthday = mpz_get_ui(mpq_numref(number));
  mpq_clear(number);
  return birthday;
}

static void add_value(const Taker *taker, guint index) {
  UpWorker *worker = taker->worker;
  const UpValue g = g_array_index(taker->values, UpValue, index);
  UpCensusValue *value = &taker->census->values[index];

  value->form = up_value_to_form(worker, g);
  value->birthday = birthday_of(worker, g);
  value->outcome = up_value_outcome(worker, g);
  value->negative = index_of(taker, up_value_negative(worker, g));
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    value->stop[side] = index_of(taker, up_value_stop(worker, g, side));
  value->classes = 1U << UP_CLASS_ANY | (value->birthday == taker->census->day) << UP_CLASS_NEW |
                   up_value_is_number(worker, g) << UP_CLASS_NUMBER |
                   up_value_is_nimber(worker, g) << UP_CLASS_NIMBER |
                   up_value_is_infinitesimal(worker, g) << UP_CLASS_INFINITESIMAL |
                   up_value_is_all_small(worker, g) << UP_CLASS_ALL_SMALL |
                   !up_value_is_numberish(worker, g) << UP_CLASS_HOT |
                   1U << (UP_CLASS_OUTCOME + value->outcome);
  taker->census->n_older += value->birthday < taker->census->day;
}

static void add_listing(const Taker *taker) {
  UpCensus *census = taker->census;
  UpValue older[UP_CENSUS_MOST_OPTIONS];

  memcpy(older, taker->values->data, census->n_older * sizeof *older);
  up_values_sort(taker->worker, older, census->n_older);
  for (guint i = 0; i < census->n_older; i++)
    census->listing[i] = index_of(taker, older[i]);
}

/* The values come by birthday, so a set's last member is among its youngest. */
static UpOptionSet option_set(const UpCensus *census, guint32 members) {
  return (UpOptionSet){
      members, .depth = members == 0 ? 0 : census->values[g_bit_storage(members) - 1].birthday + 1};
}

static void add_sets(UpWorker *worker, UpCensus *census) {
  g_autoptr(GArray) antichains = census->day > 0 ? up_day_antichains(worker, census->day - 1)
                                                 : g_array_new(FALSE, TRUE, sizeof(guint32));
  const bool has_all = census->day <= LAST_DAY_OF_ALL_FORMS;

  /* On day 0 the empty set is the only one. */
  census->n_antichains = g_array_set_size(antichains, MAX(antichains->len, 1))->len;
  census->n_sets = has_all ? 1U << census->n_older : census->n_antichains;
  census->sets = g_new(UpOptionSet, census->n_sets);
  for (guint i = 0, next = 0; i < census->n_sets; i++) {
    const guint32 members = has_all ? i : g_array_index(antichains, guint32, i);

    census->sets[i] = option_set(census, members);
    census->sets[i].is_antichain =
        next < antichains->len && g_array_index(antichains, guint32, next) == members;
    next += census->sets[i].is_antichain;
  }
}

static bool has_canonical_options(const Taker *taker, UpValue g, guint form, UpSide side) {
  guint32 members = 0;

  for (guint32 i = 0; i < up_value_n_options(taker->worker, g, side); i++)
    members |= 1U << index_of(taker, up_value_option(taker->worker, g, side, i));
  return members == up_census_options(taker->census, form, side)->members;
}

static void add_forms(const Taker *taker) {
  UpCensus *census = taker->census;

  census->n_forms = census->n_sets * census->n_sets;
  census->value_of = g_new0(guint, census->n_forms);
  for (guint form = 0; form < census->n_forms && !up_worker_should_stop(taker->worker); form++) {
    const UpValue g = up_value_from_subsets(taker->worker, taker->values,
                                            up_census_options(census, form, UP_LEFT)->members,
                                            up_census_options(census, form, UP_RIGHT)->members);

    census->value_of[form] = index_of(taker, g);

    UpCensusValue *value = &census->values[census->value_of[form]];
    value->n_forms++;
    if (has_canonical_options(taker, g, form, UP_LEFT) &&
        has_canonical_options(taker, g, form, UP_RIGHT))
      value->canonical = form;
  }
}

UpCensus *up_census_new(UpWorker *worker, guint day) {
  g_autoptr(UpCensus) census = g_atomic_rc_box_new0(UpCensus);
  g_autoptr(GArray) values = up_day_values(worker, day);
  g_autoptr(GHashTable) indices = g_hash_table_new(NULL, NULL);
  const Taker taker = {worker, census, values, indices};

  census->day = day;
  census->values = g_new0(UpCensusValue, values->len);
  for (guint i = 0; i < values->len; i++)
    g_hash_table_insert(indices, GUINT_TO_POINTER(g_array_index(values, UpValue, i)),
                        GUINT_TO_POINTER(i));
  while (census->n_values < values->len && !up_worker_should_stop(worker))
    add_value(&taker, census->n_values++);
  if (up_worker_should_stop(worker))
    return NULL;

  add_listing(&taker);
  add_sets(worker, census);
  add_forms(&taker);
  return up_worker_should_stop(worker) ? NULL : g_steal_pointer(&census);
}

UpCensus *up_census_ref(const UpCensus *census) {
  return g_atomic_rc_box_acquire((UpCensus *)census);
}

static void clear(gpointer data) {
  UpCensus *census = data;

  for (guint i = 0; i < census->n_values; i++)
    up_form_unref(census->values[i].form);
  g_free(census->values);
  g_free(census->sets);
  g_free(census->value_of);
}

void up_census_unref(UpCensus *census) {
  g_atomic_rc_box_release_full(census, clear);
}

guint up_census_list(const UpCensus *census, const UpOptionSet *set, UpForm **options) {
  guint count = 0;

  for (guint i = 0; i < census->n_older; i++)
    if (set->members >> census->listing[i] & 1)
      options[count++] = census->values[census->listing[i]].form;
  return count;
}

UpForm *up_census_literal(const UpCensus *census, guint form) {
  UpForm *left[UP_CENSUS_MOST_OPTIONS];
  UpForm *right[UP_CENSUS_MOST_OPTIONS];
  const guint n_left = up_census_list(census, up_census_options(census, form, UP_LEFT), left);
  const guint n_right = up_census_list(census, up_census_options(census, form, UP_RIGHT), right);

  return up_form_new_braces(left, n_left, right, n_right);
}
