#include "tests/heat/legible.h"
#include "tests/support/support.h"
#include "widgets/figures/thermograph-figure.h"

static UpFigure *figure_of(UpWorker *worker, const char *text, UpThermographStyle style) {
  g_autoptr(UpSumFacts) facts = fixture_facts(worker, text);
  return up_thermograph_figure_new(facts->analysis, &style);
}

static UpPoint place_of(const Seen *seen, const char *latex) {
  const SeenLabel *label = seen_label(seen, latex);
  g_assert_nonnull(label);
  return up_rect_centre(label->ink);
}

static void test_orientation(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (int flipped = 0; flipped < 2; flipped++) {
    g_autoptr(UpFigure) figure =
        figure_of(worker, "{7|2}", (UpThermographStyle){.flipped = flipped});
    g_autoptr(Seen) seen = seen_new(figure, NULL);
    g_assert_cmpint(place_of(seen, "$7").x > place_of(seen, "\\frac{9}{2}").x, ==, flipped);
    g_assert_cmpint(place_of(seen, "\\frac{9}{2}").x > place_of(seen, "$2").x, ==, flipped);
    g_assert_cmpfloat(place_of(seen, "\\frac{5}{2}").y, <, place_of(seen, "$0").y);
    g_assert_cmpfloat(place_of(seen, "$0").y, <, place_of(seen, "${-}1").y);
  }
}

static void check_value(UpWorker *worker, const char *text) {
  static const UpThermographStyle styles[] = {
      {.flipped = false}, {{240, 180}, 13, false}, {{700, 420}, 24, true}};
  g_test_message("%.80s", text);
  for (guint i = 0; i < G_N_ELEMENTS(styles); i++) {
    g_autoptr(UpFigure) figure = figure_of(worker, text, styles[i]);
    assert_labels_are_clear(figure);
  }
}

static void test_labels_never_overlap(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[] = {"0",
                                      "-3",
                                      "3/8",
                                      "349525/1048576",
                                      "*",
                                      "^",
                                      "Tiny(2)",
                                      "{6|2||1|-3}",
                                      "Domineering(2,8)",
                                      "{1000000000000|0}",
                                      "{1/1099511627776|0}",
                                      "{987654321987653|987654321987651}",
                                      "{{{40|30}|{20|15}}|{{5|3}|{-2|-14}}} + {7|{1|0}} + {3/8|0}"};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    check_value(worker, cases[i]);

  g_autofree char *nines = g_strnfill(400, '9');
  g_autofree char *huge = g_strdup_printf("{%s|{1|-7%s}}", nines, nines);
  check_value(worker, huge);

  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  for (guint i = 0; i < 60; i++) {
    int n[4];
    for (guint j = 0; j < G_N_ELEMENTS(n); j++)
      n[j] = g_rand_int_range(random, -200, 200);
    g_autofree char *text = g_strdup_printf("{%d|%d/4||%d/16|%d/8}", n[0], n[1], n[2], n[3]);
    check_value(worker, text);
  }
}

static void test_pointer(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpFigure) figure =
      figure_of(worker, "{7|2}", (UpThermographStyle){{300, 240}, 13, false});
  UpRect plot;
  g_assert_true(up_figure_part_rect(figure, &(UpPart){.kind = UP_PART_PLOT}, &plot));
  mpq_t before;
  mpq_t temperature;
  mpq_inits(before, temperature, NULL);
  mpq_set_si(before, -1, 1);
  guint at_mast = 0;
  for (int y = up_rect_bottom(plot); y > plot.y; y--) {
    g_assert_true(up_thermograph_figure_temperature_at(figure, (UpPoint){150, y}, temperature));
    g_assert_cmpint(mpq_cmp(temperature, before), >=, 0);
    g_assert_cmpuint(mpz_get_ui(mpq_denref(temperature)), <=, 16);
    at_mast += mpq_cmp_ui(temperature, 5, 2) == 0;
    mpq_set(before, temperature);
  }
  g_assert_cmpuint(at_mast, >=, 8);
  g_assert_false(up_thermograph_figure_temperature_at(figure, (UpPoint){150, 239}, temperature));

  mpq_set_ui(temperature, 3, 4);
  up_thermograph_figure_set_readout(figure, temperature);
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  g_assert_cmpfloat(place_of(seen, "{=}\\;\\frac{3}{4}").x, <, place_of(seen, "\\frac{25}{4}").x);
  g_assert_cmpfloat(place_of(seen, "\\frac{25}{4}").x, <, place_of(seen, "\\frac{11}{4}").x);
  mpq_clears(before, temperature, NULL);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/thermograph/orientation", test_orientation);
  test_add_job("/thermograph/labels-never-overlap", test_labels_never_overlap);
  test_add_job("/thermograph/pointer", test_pointer);
  return g_test_run();
}
