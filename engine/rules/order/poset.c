#include "engine/rules/order/poset.h"

static gsize count_words(guint size) {
  return size / 64 + 1;
}

static guint64 *row_of(const UpPoset *poset, guint element) {
  return poset->below + element * count_words(poset->size);
}

static bool has(const guint64 *row, guint element) {
  return (row[element / 64] >> element % 64 & 1) != 0;
}

static void put(guint64 *row, guint element) {
  row[element / 64] |= (guint64)1 << element % 64;
}

UpRelation up_poset_compare(const UpPoset *poset, guint a, guint b) {
  if (a == b)
    return UP_EQUAL;
  return has(row_of(poset, a), b) ? UP_GREATER : has(row_of(poset, b), a) ? UP_LESS : UP_CONFUSED;
}

static int compare_counts(gconstpointer a, gconstpointer b, gpointer data) {
  const guint *counts = data;

  return (int)counts[*(const guint *)a] - (int)counts[*(const guint *)b];
}

/* `rising` lists each element after all that are below it. Going down that list, an element below
 * the one at `place` is covered by it unless it lies below a cover that was met already. */
static void add_covers(UpPoset *poset, const guint *rising, guint place) {
  const guint upper = rising[place];
  const gsize n_words = count_words(poset->size);
  g_autofree guint64 *left = g_memdup2(row_of(poset, upper), n_words * sizeof *left);

  while (place-- > 0) {
    const guint lower = rising[place];

    if (!has(left, lower))
      continue;
    g_array_append_vals(poset->covers, &(UpCover){lower, upper}, 1);
    poset->rank[upper] = MAX(poset->rank[upper], poset->rank[lower] + 1);
    for (gsize i = 0; i < n_words; i++)
      left[i] &= ~row_of(poset, lower)[i];
  }
  poset->n_ranks = MAX(poset->n_ranks, poset->rank[upper] + 1);
}

UpPoset *up_poset_new(UpWorker *worker, guint size, UpOrderFunc compare, gconstpointer data) {
  if (worker != NULL && !up_worker_charge(worker, size * count_words(size) * sizeof(guint64)))
    return NULL;

  g_autoptr(UpPoset) poset = g_atomic_rc_box_new0(UpPoset);
  g_autofree guint *n_below = g_new0(guint, size);
  g_autofree guint *rising = g_new(guint, size);

  poset->size = size;
  poset->rank = g_new0(guint, size);
  poset->covers = g_array_new(FALSE, FALSE, sizeof(UpCover));
  poset->below = g_new0(guint64, size * count_words(size));
  for (guint a = 0; a < size; a++) {
    if (up_poset_should_stop(worker))
      return NULL;
    rising[a] = a;
    for (guint b = 0; b < a; b++) {
      const UpRelation relation = compare(worker, a, b, data);
      const guint upper = relation == UP_GREATER ? a : b;

      if (relation == UP_GREATER || relation == UP_LESS) {
        put(row_of(poset, upper), a + b - upper);
        n_below[upper]++;
      }
    }
  }

  g_qsort_with_data(rising, (gint)size, sizeof *rising, compare_counts, n_below);
  for (guint place = 0; place < size && !up_poset_should_stop(worker); place++)
    add_covers(poset, rising, place);
  return up_poset_should_stop(worker) ? NULL : g_steal_pointer(&poset);
}

UpPoset *up_poset_ref(const UpPoset *poset) {
  return g_atomic_rc_box_acquire((UpPoset *)poset);
}

static void clear(gpointer data) {
  UpPoset *poset = data;

  g_free(poset->rank);
  g_array_unref(poset->covers);
  g_free(poset->below);
}

void up_poset_unref(UpPoset *poset) {
  g_atomic_rc_box_release_full(poset, clear);
}
