#include "engine/explain/heat/construction.h"
#include "engine/explain/heat/cooling.h"
#include "engine/explain/heat/imagined.h"
#include "engine/explain/heat/scale.h"
#include "engine/explain/heat/taxes.h"
#include "engine/language/evaluate.h"
#include "engine/language/print.h"
#include "engine/rules/literal.h"
#include "engine/search/solve.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"

enum {
  GRID = 64 /* temperatures in a unit */
};

static UpSum *read_game(UpWorker *worker, const char *text) {
  g_autoptr(GError) error = NULL;
  UpSum *sum = up_read_sum(worker, text, &error);

  g_assert_no_error(error);
  return sum;
}

static UpValue read_value(UpWorker *worker, const char *text) {
  g_autoptr(UpSum) sum = read_game(worker, text);

  return up_solve_value(worker, sum);
}

static void assert_form(UpForm *form, const char *expected) {
  g_autofree char *text = up_form_to_text(form, UP_NOTATION_ASCII, NULL);

  g_assert_cmpstr(text, ==, expected);
}

/* One typed form, or now and then a sum of two. */
static UpSum *sample_game(GRand *random) {
  g_autoptr(UpForm) first = sample_form(random, 3);
  g_autoptr(UpForm) second = sample_form(random, 1);
  g_autoptr(UpPosition) a = up_literal_new(first);
  g_autoptr(UpPosition) b = up_literal_new(second);

  return up_sum_new((UpPosition *[]){a, b}, g_rand_int_range(random, 0, 4) == 0 ? 2 : 1);
}

/* The samples' corners are small multiples of 1/GRID, so doubles are exact. */
static double wall_at(const UpWall *wall, int last_slope, double t) {
  guint i = 0;
  while (i + 1 < wall->n_points && mpq_get_d(wall->points[i + 1].temperature) <= t)
    i++;

  const UpWallPoint *corner = &wall->points[i];
  const double slope =
      i + 1 == wall->n_points
          ? last_slope
          : (mpq_get_d(corner[1].value) - mpq_get_d(corner->value)) /
                (mpq_get_d(corner[1].temperature) - mpq_get_d(corner->temperature));
  return mpq_get_d(corner->value) + slope * (t - mpq_get_d(corner->temperature));
}

/* Returns the scaffold at t, once it is seen to be its leader's taxed wall, and the best. */
static double check_scaffold(const UpScaffold *scaffold, UpSide side, double t) {
  const int slope = up_tax_slope(side);
  const double value = wall_at(&scaffold->wall, slope, t);
  guint stretch = 0;

  while (stretch + 1 < scaffold->wall.n_points &&
         mpq_get_d(scaffold->wall.points[stretch + 1].temperature) <= t)
    stretch++;
  for (guint i = 0; i < scaffold->n_shown; i++) {
    const UpScaffoldOption *option = &scaffold->shown[i];
    const UpWall *facing = &option->analysis->thermograph.wall[up_opponent(side)];
    const double taxed = wall_at(&option->taxed, slope, t);

    g_assert_cmpfloat(taxed, ==, wall_at(facing, 0, t) + slope * t);
    g_assert_cmpfloat(slope * taxed, >=, slope * value);
    if (scaffold->leaders[stretch] == i)
      g_assert_true(option->leads && taxed == value);
  }
  return value;
}

static void check_construction(const UpConstruction *built) {
  const UpAnalysis *analysis = built->analysis;
  const double temperature = mpq_get_d(analysis->temperature->number);

  g_assert_cmpint(built->source == UP_BUILT_FROM_NOTHING, ==, temperature == -1);
  for (int i = -GRID; built->source != UP_BUILT_FROM_NOTHING && i <= (temperature + 2) * GRID;
       i++) {
    const double t = (double)i / GRID;
    const double left = check_scaffold(&built->scaffold[UP_LEFT], UP_LEFT, t);
    const double right = check_scaffold(&built->scaffold[UP_RIGHT], UP_RIGHT, t);

    g_assert_cmpint(left > right, ==, t < temperature);
    if (t <= temperature) {
      g_assert_cmpfloat(left, ==, wall_at(&analysis->thermograph.wall[UP_LEFT], 0, t));
      g_assert_cmpfloat(right, ==, wall_at(&analysis->thermograph.wall[UP_RIGHT], 0, t));
    }
  }
}

static void check_game(UpWorker *worker, const UpSum *game) {
  for (int every_move = 0; every_move < 2; every_move++) {
    g_autoptr(UpConstruction) built = up_construction_new(worker, game, every_move);
    check_construction(built);
  }
}

static void test_scaffolds(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[] = {
      "Domineering(2,5)", "Domineering(3,3) + 1/2", "Clobber(\"xoxo\")", "*1000000",
      "1^1000000*7",      "Nim(1000000,5)",         "{1/4|1}",           "{*|*}"};
  g_autoptr(GRand) random = g_rand_new_with_seed(3);

  for (guint i = 0; i < G_N_ELEMENTS(cases) + 400; i++) {
    g_autoptr(UpSum) game =
        i < G_N_ELEMENTS(cases) ? read_game(worker, cases[i]) : sample_game(random);
    check_game(worker, game);
  }
}

static void test_sources(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *game;
    bool every_move;
    UpBuiltFrom source;
    guint n_left;
  } cases[] = {
      {"{*|*}", true, UP_BUILT_FROM_NOTHING, 0},
      {"{5|1}", false, UP_BUILT_FROM_ITSELF, 1},
      {"{*,0|0}", false, UP_BUILT_FROM_ITSELF, 2},
      {"{1/4|1}", false, UP_BUILT_FROM_CANONICAL, 1},
      {"{3,5|1}", false, UP_BUILT_FROM_CANONICAL, 1},
      {"{3,5,5|1}", true, UP_BUILT_FROM_MOVES, 2},
      {"Nim(1000)", true, UP_BUILT_FROM_FEWER, 1000},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpSum) game = read_game(worker, cases[i].game);
    g_autoptr(UpConstruction) built = up_construction_new(worker, game, cases[i].every_move);

    g_assert_cmpint(built->source, ==, cases[i].source);
    g_assert_cmpuint(built->scaffold[UP_LEFT].n_options, ==, cases[i].n_left);
  }
}

static void test_leaders_are_shown(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) game = read_game(worker, "{-1,-2,-3,-4,-5,-6,{9|1},3|-6}");
  g_autoptr(UpConstruction) built = up_construction_new(worker, game, true);
  const UpScaffold *left = &built->scaffold[UP_LEFT];

  g_assert_cmpuint(left->n_shown, ==, UP_SCAFFOLD_SHOWN);
  assert_form(left->shown[left->leaders[0]].analysis->value, "3");
  assert_form(left->shown[left->leaders[1]].analysis->value, "{9|1}");
  g_assert_cmpfloat(mpq_get_d(left->wall.points[1].temperature), ==, 2);
}

static UpCooling *cool(UpWorker *worker, const char *text, double by) {
  g_autoptr(UpSum) game = read_game(worker, text);
  mpq_t tax;

  mpq_init(tax);
  mpq_set_d(tax, by);
  UpCooling *cooling = up_cooling_new(worker, game, tax);
  mpq_clear(tax);
  return cooling;
}

static void test_cooling(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *game;
    double tax;
    const char *cooled;
    const char *walls[2];
    UpUrge urges[2];
    const char *left_option;
  } cases[] = {
      {"{5|1}", 0, "{5|1}", {"5", "1"}, {UP_URGE_GAINS, UP_URGE_GAINS}, "5"},
      {"{5|1}", 1, "{4|2}", {"4", "2"}, {UP_URGE_GAINS, UP_URGE_GAINS}, "5"},
      {"{5|1}", 2, "3*", {"3", "3"}, {UP_URGE_EVEN, UP_URGE_EVEN}, "5"},
      {"{4|0}", 2, "2*", {"2", "2"}, {UP_URGE_EVEN, UP_URGE_EVEN}, "4"},
      {"{4|0}", 2.125, "2", {"2", "2"}, {UP_URGE_LOSES, UP_URGE_LOSES}, "4"},
      {"{10|2||0}", 3, "2", {"2", "2"}, {UP_URGE_EVEN, UP_URGE_LOSES}, "{10|2}"},
      {"{1,1^|0}", 0, "{1^|0}", {"1", "0"}, {UP_URGE_GAINS, UP_URGE_GAINS}, "1^"},
      {"1/2", -0.75, "{3/4|1/4}", {"3/4", "1/4"}, {UP_URGE_GAINS, UP_URGE_GAINS}, "0"},
      {"3", 0, "3", {"3", "3"}, {UP_URGE_LOSES, UP_URGE_NO_MOVE}, "2"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpCooling) cooling = cool(worker, cases[i].game, cases[i].tax);

    assert_form(cooling->cooled, cases[i].cooled);
    assert_form(cooling->best[UP_LEFT].option, cases[i].left_option);
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      assert_form(cooling->best[side].wall, cases[i].walls[side]);
      g_assert_cmpint(cooling->best[side].urge, ==, cases[i].urges[side]);
    }
  }

  g_autoptr(UpCooling) sum = cool(worker, "{2|0} + {9|1} + 1/2 + {4|0}", 1);
  g_assert_cmpuint(sum->n_hot_terms, ==, 2);
  g_assert_cmpuint(sum->terms[0].index, ==, 1);
  g_assert_cmpuint(sum->best[UP_RIGHT].move->term, ==, 1);
  assert_form(sum->terms[2].cooled, "1*");
}

/* The best move gets the wall up to the temperature, and never more than the mean above it. */
static void test_moves_reach_the_walls(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(4);
  mpq_t tax;

  mpq_init(tax);
  for (guint i = 0; i < 400; i++) {
    g_autoptr(UpSum) game = sample_game(random);
    mpq_set_d(tax, g_rand_int_range(random, -7, 16) / 8.0);
    g_autoptr(UpCooling) cooling = up_cooling_new(worker, game, tax);

    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
      const UpTaxedMove *best = &cooling->best[side];

      if (mpq_cmp(tax, cooling->analysis->temperature->number) <= 0)
        g_assert_true(mpq_equal(best->gets->number, best->wall->number));
      if (best->urge == UP_URGE_LOSES)
        g_assert_cmpint(up_tax_slope(side) * mpq_cmp(best->gets->number, best->wall->number), >, 0);
    }
  }
  mpq_clear(tax);
}

static bool is_on_slider(const UpTaxes *taxes, mpq_srcptr tax) {
  mpq_t strides;

  mpq_init(strides);
  mpq_sub(strides, tax, taxes->least->number);
  mpq_div(strides, strides, taxes->stride->number);
  const bool is_on = mpz_cmp_ui(mpq_denref(strides), 1) == 0 && mpq_sgn(strides) >= 0 &&
                     mpq_cmp_ui(strides, UP_MOST_TAXES, 1) <= 0 &&
                     mpq_cmp(tax, taxes->most->number) <= 0;
  mpq_clear(strides);
  return is_on;
}

static void test_taxes(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[] = {"0", "{1000000|0}", "3/8", "{6|2||1|-3}", "+-3 + +-3"};
  g_autoptr(GRand) random = g_rand_new_with_seed(5);

  for (guint i = 0; i < G_N_ELEMENTS(cases) + 200; i++) {
    g_autoptr(UpSum) game =
        i < G_N_ELEMENTS(cases) ? read_game(worker, cases[i]) : sample_game(random);
    g_autoptr(UpAnalysis) analysis = up_value_analyse(worker, up_solve_value(worker, game));
    g_autoptr(UpTaxes) taxes = up_taxes_new(worker, game);

    g_assert_cmpint(mpq_cmp_si(taxes->least->number, -1, 1), >, 0);
    g_assert_cmpint(mpq_cmp(taxes->most->number, analysis->temperature->number), >, 0);
    for (guint j = 0; j < taxes->tour->len; j++) {
      const UpForm *tax = g_ptr_array_index(taxes->tour, j);

      g_assert_true(is_on_slider(taxes, tax->number));
      g_assert_cmpuint(up_taxes_find(taxes, tax->number), ==, j);
    }
    for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
      for (guint j = 1; j < analysis->thermograph.wall[side].n_points; j++)
        g_assert_true(is_on_slider(taxes, analysis->thermograph.wall[side].points[j].temperature));
  }

  g_autoptr(UpSum) fine = read_game(worker, "{1000000|0} + {1/1024|0}");
  g_autoptr(UpTaxes) taxes = up_taxes_new(worker, fine);
  g_assert_true(is_on_slider(taxes, taxes->most->number));
  assert_form(g_ptr_array_index(taxes->tour, 2), "1/2048");
}

static void test_imagined_switch(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(6);
  const UpValue example = read_value(worker, "{6|2||1|-3}");

  g_assert_cmpuint(up_value_imagined_switch(worker, example), ==, read_value(worker, "{4|-1}"));
  g_assert_cmpuint(read_value(worker, "{6|2||1|-3} - {4|-1}"), ==, read_value(worker, "+-2"));
  for (guint i = 0; i < 300; i++) {
    g_autoptr(UpForm) form = sample_form(random, 3);
    const UpValue g = up_form_value(worker, form);
    const UpValue imagined = up_value_imagined_switch(worker, g);

    g_assert_cmpuint(up_value_mean(worker, imagined), ==, up_value_mean(worker, g));
    g_assert_cmpuint(up_value_temperature(worker, imagined), ==, up_value_temperature(worker, g));
    g_assert_true(imagined == g || !up_value_is_number(worker, g));
  }
}

static UpValue value_at(UpWorker *worker, const GArray *marks, guint index) {
  return up_form_value(worker, g_array_index(marks, UpScaleMark, index).value);
}

static void check_scale(UpWorker *worker, const UpScale *scale) {
  for (guint i = 0; i < scale->landmarks->len; i++) {
    const UpValue landmark = value_at(worker, scale->landmarks, i);

    for (guint j = 0; j < i; j++)
      g_assert_cmpint(up_value_compare(worker, value_at(worker, scale->landmarks, j), landmark), ==,
                      UP_LESS);
    for (guint j = 0; j < scale->bars->len; j++) {
      const UpScaleMark *bar = &g_array_index(scale->bars, UpScaleMark, j);
      const UpRelation drawn = i < bar->first ? UP_GREATER : i > bar->last ? UP_LESS : UP_CONFUSED;

      g_assert_cmpint(up_value_compare(worker, value_at(worker, scale->bars, j), landmark), ==,
                      drawn);
    }
  }
}

static bool has_value(UpWorker *worker, const GArray *marks, UpValue g) {
  for (guint i = 0; i < marks->len; i++)
    if (value_at(worker, marks, i) == g)
      return true;
  return false;
}

static void test_random_scales(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);

  for (guint i = 0; i < 80; i++) {
    UpValue given[6];
    for (guint j = 0; j < G_N_ELEMENTS(given); j++) {
      g_autoptr(UpForm) form = sample_form(random, 2);
      given[j] = up_form_value(worker, form);
    }

    g_autoptr(UpScale) scale = up_scale_new(worker, given, G_N_ELEMENTS(given));
    check_scale(worker, scale);
    for (guint j = 0; j < G_N_ELEMENTS(given); j++) {
      const bool is_bar = has_value(worker, scale->bars, given[j]);

      g_assert_cmpint(is_bar, !=, has_value(worker, scale->landmarks, given[j]));
      g_assert_true(is_bar || up_value_stop(worker, given[j], UP_LEFT) ==
                                  up_value_stop(worker, given[j], UP_RIGHT));
    }
  }
}

static void test_textbook_scale(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const chain[] = {"vv", "v",       "Miny(1/2)", "Miny(1)",   "Miny(2)",
                                      "0",  "Tiny(2)", "Tiny(1)",   "Tiny(1/2)", "^<2>",
                                      "^",  "^^",      "1/1024"};
  g_autoptr(UpScale) scale = up_scale_new(worker, NULL, 0);

  check_scale(worker, scale);
  g_assert_cmpuint(scale->landmarks->len, ==, G_N_ELEMENTS(chain));
  for (guint i = 0; i < G_N_ELEMENTS(chain); i++) {
    const UpScaleMark *mark = &g_array_index(scale->landmarks, UpScaleMark, i);

    assert_form(mark->value, chain[i]);
    g_assert_cmpint(mark->infinitesimal, ==, i + 1 < G_N_ELEMENTS(chain));
  }
  g_assert_cmpuint(scale->bars->len, ==, 3);
  g_assert_cmpint(up_scale_bar_relation(scale, 0, 1), ==, UP_CONFUSED);
  g_assert_cmpint(up_scale_bar_relation(scale, 0, 2), ==, UP_LESS);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/heat/scaffolds", test_scaffolds);
  test_add_job("/heat/sources", test_sources);
  test_add_job("/heat/leaders-are-shown", test_leaders_are_shown);
  test_add_job("/heat/cooling", test_cooling);
  test_add_job("/heat/moves-reach-the-walls", test_moves_reach_the_walls);
  test_add_job("/heat/taxes", test_taxes);
  test_add_job("/heat/imagined-switch", test_imagined_switch);
  test_add_job("/heat/random-scales", test_random_scales);
  test_add_job("/heat/textbook-scale", test_textbook_scale);
  return g_test_run();
}
