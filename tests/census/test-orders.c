#include "engine/explain/census/tallies.h"
#include "tests/support/plain.h"
#include "tests/support/support.h"

#include <math.h>

static const UpSpot *spot_at(const UpHasse *hasse, guint index) {
  return &g_array_index(hasse->spots, UpSpot, index);
}

/* Elements are distinct sets of bits, ordered by inclusion. Every finite order is one of these. */
static UpRelation compare_sets(G_GNUC_UNUSED UpWorker *worker, guint a, guint b,
                               gconstpointer data) {
  const guint *sets = data;

  return (UpRelation)up_outcome_of((sets[a] & ~sets[b]) != 0, (sets[b] & ~sets[a]) != 0);
}

static bool is_cover(const UpPoset *poset, guint lower, guint upper) {
  bool covers = up_poset_compare(poset, lower, upper) == UP_LESS;

  for (guint i = 0; covers && i < poset->size; i++)
    covers = up_poset_compare(poset, lower, i) != UP_LESS ||
             up_poset_compare(poset, i, upper) != UP_LESS;
  return covers;
}

static void check_covers(const UpPoset *poset) {
  guint n_covers = 0;

  for (guint a = 0; a < poset->size; a++)
    for (guint b = 0; b < poset->size; b++)
      n_covers += is_cover(poset, a, b);
  g_assert_cmpuint(poset->covers->len, ==, n_covers);
  for (guint i = 0; i < n_covers; i++) {
    const UpCover cover = g_array_index(poset->covers, UpCover, i);

    g_assert_true(is_cover(poset, cover.lower, cover.upper));
  }
}

/* Each line climbs a row at a time from its lower end to its upper, and no two spots meet. */
static void check_layout(const UpHasse *hasse) {
  const UpHasseLink *links = (const UpHasseLink *)hasse->links->data;
  guint64 n_crossings = 0;
  guint n_lines = 0;

  for (guint i = 0; i < hasse->links->len; i++) {
    const UpSpot *lower = spot_at(hasse, links[i].lower);
    const UpSpot *upper = spot_at(hasse, links[i].upper);

    g_assert_cmpuint(upper->row, ==, lower->row + 1);
    g_assert_true(links[i].lower == links[i].cover.lower ||
                  (links[i].lower >= hasse->poset->size && links[i].lower == links[i - 1].upper));
    n_lines += links[i].upper == links[i].cover.upper;
    for (guint j = 0; j < hasse->links->len; j++)
      n_crossings += spot_at(hasse, links[j].lower)->row == lower->row &&
                     spot_at(hasse, links[j].lower)->x > lower->x &&
                     spot_at(hasse, links[j].upper)->x < upper->x;
  }
  g_assert_cmpuint(n_lines, ==, hasse->poset->covers->len);
  g_assert_cmpuint(n_crossings, ==, hasse->n_crossings);
  for (guint i = 0; i < hasse->spots->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_true(spot_at(hasse, i)->row != spot_at(hasse, j)->row ||
                    fabs(spot_at(hasse, i)->x - spot_at(hasse, j)->x) >= 1);
}

static guint64 lay_out(UpWorker *worker, const guint *sets, guint size, const guint *mirror) {
  g_autoptr(UpPoset) poset = up_poset_new(worker, size, compare_sets, sets);
  g_autoptr(UpHasse) hasse = up_hasse_new(worker, poset, mirror);

  for (guint pair = 0; pair < size * size; pair++)
    g_assert_cmpint(up_poset_compare(poset, pair / size, pair % size), ==,
                    compare_sets(worker, pair / size, pair % size, sets));
  check_covers(poset);
  check_layout(hasse);
  return hasse->n_crossings;
}

static void test_small_orders(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const guint cube[] = {0, 1, 2, 3, 4, 5, 6, 7};
  static const guint pentagon[] = {0, 1, 3, 4, 7};
  static const guint fence[] = {12, 1, 6, 8, 3, 2, 4};

  g_assert_cmpuint(lay_out(worker, cube, 0, NULL), ==, 0);
  g_assert_cmpuint(lay_out(worker, cube, 1, (guint[]){0}), ==, 0);
  g_assert_cmpuint(lay_out(worker, cube, 8, NULL), ==, 2);
  g_assert_cmpuint(lay_out(worker, pentagon, 5, (guint[]){4, 2, 1, 3, 0}), ==, 0);
  g_assert_cmpuint(lay_out(worker, fence, 7, NULL), ==, 0);
  lay_out(worker, cube, 8, (guint[]){7, 6, 5, 4, 3, 2, 1, 0});
}

static void test_random_orders(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (guint trial = 0; trial < 20; trial++) {
    guint sets[128];
    guint size = 0;

    for (guint set = 0; set < G_N_ELEMENTS(sets); set++)
      if (g_rand_int_range(random, 0, 30) <= (int)trial)
        sets[size++] = set ^ 0x55;
    lay_out(worker, sets, size, NULL);
  }
}

/* The values born by a day form a distributive lattice, whose longest chain has twice as many
 * covers as there are older values. */
static void check_lattice(const UpCensus *census, const UpHasse *hasse) {
  const UpPoset *poset = hasse->poset;

  g_assert_cmpuint(poset->n_ranks, ==, 2 * census->n_older + 1);
  g_assert_cmpuint(hasse->spots->len, ==, census->n_values);
  for (guint i = 0; i < census->n_values; i++) {
    const UpSpot *image = spot_at(hasse, census->values[i].negative);

    g_assert_cmpuint(spot_at(hasse, i)->row + image->row, ==, poset->n_ranks - 1);
    g_assert_true(spot_at(hasse, i)->row == image->row || spot_at(hasse, i)->x == image->x);
  }
}

static void test_days(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(Plain) plain = plain_new();
  g_autoptr(GRand) random = g_rand_new_with_seed(6);

  for (guint day = 0; day <= UP_LAST_DAY; day++) {
    g_autoptr(UpCensus) census = up_census_new(worker, day);
    g_autoptr(UpHasse) hasse = up_census_hasse(worker, census);
    const guint n_pairs = census->n_values * census->n_values;

    check_lattice(census, hasse);
    for (guint i = 0; i < MIN(n_pairs, 3000); i++) {
      const guint pair = day < UP_LAST_DAY ? i : g_rand_int(random) % n_pairs;
      const guint g = plain_of_form(plain, census->values[pair / census->n_values].form);
      const guint h = plain_of_form(plain, census->values[pair % census->n_values].form);

      g_assert_cmpint(
          up_poset_compare(hasse->poset, pair / census->n_values, pair % census->n_values), ==,
          up_outcome_of(!plain_at_most(plain, g, h), !plain_at_most(plain, h, g)));
    }
    if (day == 2) {
      check_covers(hasse->poset);
      check_layout(hasse);
      g_assert_cmpuint(hasse->poset->covers->len, ==, 36);
      g_assert_cmpuint(hasse->n_crossings, ==, 6);
    }
  }
}

static gpointer work_after_a_halt(UpWorker *worker, G_GNUC_UNUSED gpointer data,
                                  G_GNUC_UNUSED GError **error) {
  g_autoptr(UpCensus) census = up_census_new(worker, 2);
  g_autoptr(UpHasse) hasse = up_census_hasse(worker, census);

  up_worker_halt(worker, UP_ERROR_LIMIT, "a limit");
  g_assert_null(up_census_new(worker, 3));
  g_assert_null(up_census_hasse(worker, census));
  g_assert_null(up_hasse_new(worker, hasse->poset, NULL));
  return NULL;
}

static void test_halt(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(GError) error = NULL;

  g_assert_null(up_engine_run(engine, &(UpJobSpec){.run = work_after_a_halt}, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/orders/small", test_small_orders);
  test_add_job("/orders/random", test_random_orders);
  test_add_job("/orders/days", test_days);
  g_test_add_func("/orders/halt", test_halt);
  return g_test_run();
}
