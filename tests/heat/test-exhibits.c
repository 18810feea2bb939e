#include "engine/language/print.h"
#include "engine/search/solve.h"
#include "tests/heat/legible.h"
#include "tests/support/samples.h"
#include "tests/support/support.h"
#include "widgets/figures/exhibit.h"

/* `games` are separated by semicolons. */
static UpResult *figure_of(UpWorker *worker, const char *name, const char *games) {
  g_auto(GStrv) texts = g_strsplit(games, ";", -1);
  g_autoptr(GPtrArray) arguments = g_ptr_array_new_with_free_func((GDestroyNotify)up_result_unref);

  for (guint i = 0; texts[i] != NULL; i++) {
    g_autoptr(UpSum) sum = fixture_sum(worker, texts[i]);
    g_ptr_array_add(arguments, up_result_new_position(sum));
  }
  return up_result_new_figure(name, (UpResult *const *)arguments->pdata, arguments->len);
}

/* `switches` are separated by spaces. */
static UpSettings *settings_of(guint step, const char *switches) {
  g_auto(GStrv) names = g_strsplit(switches, " ", -1);
  g_autoptr(UpSettings) plain = up_settings_new();
  UpSettings *settings = up_settings_with_step(plain, step);

  for (guint i = 0; names[i] != NULL; i++) {
    g_autoptr(UpSettings) before = settings;
    settings = up_settings_with_switch(before, names[i], true);
  }
  return settings;
}

static UpExhibit *show(UpWorker *worker, const UpResult *figure, const UpSettings *settings) {
  g_autoptr(GError) error = NULL;
  UpExhibit *exhibit = up_exhibit_compute(&(UpExhibitCall){worker, figure, settings, NULL}, &error);

  g_assert_no_error(error);
  return exhibit;
}

static void assert_says(const UpMaths *sentence, const char *words) {
  g_autofree char *text = up_maths_to_text(sentence, UP_NOTATION_UNICODE);

  if (strstr(text, words) == NULL)
    g_assert_cmpstr(text, ==, words);
}

static void test_sentences(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *name;
    const char *games;
    guint step;
    const char *switches;
    const char *words;
  } cases[] = {
      {"BuildThermograph", "{3,5|1}", 0, "", "options of its canonical form"},
      {"BuildThermograph", "{3,5|1}", 4, "every-move", "B gives all of it."},
      {"BuildThermograph", "{3,{9|1}|-6}", 4, "",
       "A gives it at first, then B from temperature 2."},
      {"BuildThermograph", "{6|2||1|-3}", 8, "", "2 if Left starts, and 1 if Right does"},
      {"BuildThermograph", "1/2", 6, "", "the value ½ and the temperature −½"},
      {"BuildThermograph", "1*", 8, "", "tepid"},
      {"BuildThermograph", "{*|*}", 0, "every-move", "the integer 0"},
      {"Cooling", "{5|1}", 0, "", "5 if Left starts, and 1 if Right does"},
      {"Cooling", "{5|1}", 1, "", "4 if Left starts, and 2 if Right does"},
      {"Cooling", "{5|1}", 2, "", "the temperature is 2 and the mean is 3"},
      {"Cooling", "{4|0}", 2, "", "The cooled game is 2∗"},
      {"Cooling", "{4|0}", 3, "", "frozen to its mean, 2."},
      {"Cooling", "{5|1} + {2|0}", 2, "", "Only 1 of the 2 components is hotter than the tax."},
      /* A move in {2|0} gains nothing here, since the opponent then takes {5|1}. */
      {"Cooling", "{5|1} + {2|0}", 1, "", "Every component is hotter than the tax."},
      {"Cooling", "{5|1} + {5|1}", 0, "", "their gains cancel out"},
      {"Thermographs", "{2|0};{5|1}", 0, "sum", "B, at 2. Means add up"},
      {"Thermographs", "0;1;2;3;4;5;6", 0, "overlaid", "the first 5 of the 7"},
      {"ImaginedSwitch", "{6|2||1|-3}", 0, "", "stops 2 and 1, and a bend at temperature 2"},
      {"ImaginedSwitch", "{6|2||1|-3}", 3, "", "less {4 | −1} leaves ±2"},
      {"ImaginedSwitch", "{5|1}", 3, "", "Nothing is left over"},
      {"ImaginedSwitch", "^", 3, "", "less ∗ leaves ↑∗"},
      {"ImaginedSwitch", "3/8", 3, "", "no switch to imagine"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpResult) figure = figure_of(worker, cases[i].name, cases[i].games);
    g_autoptr(UpSettings) settings = settings_of(cases[i].step, cases[i].switches);
    g_autoptr(UpExhibit) exhibit = show(worker, figure, settings);

    assert_says(exhibit->sentence, cases[i].words);
  }
}

static void test_dial_sets_the_step(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const double cases[][3] = {/* the dial, the tax, the step */
                                    {-7, -0.875, 0}, {-0.5, -0.5, 0}, {0.25, 0.25, 1},
                                    {2, 2, 2},       {2.5, 2.5, 3},   {100, 3, 3}};
  g_autoptr(UpResult) figure = figure_of(worker, "Cooling", "{5|1}");
  g_autoptr(UpSettings) stepped = settings_of(2, "");
  mpq_t dial;

  mpq_init(dial);
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    mpq_set_d(dial, cases[i][0]);
    g_autoptr(UpSettings) settings = up_settings_with_dial(stepped, dial);
    g_autoptr(UpExhibit) exhibit = show(worker, figure, settings);

    g_assert_cmpfloat(mpq_get_d(exhibit->dial.value->number), ==, cases[i][1]);
    g_assert_cmpuint(up_exhibit_step(exhibit), ==, cases[i][2]);
    g_assert_true(up_settings_equal(exhibit->settings, settings));
  }
  mpq_clear(dial);
}

static void add_part(const UpPart *part, G_GNUC_UNUSED UpRect rect, gpointer parts) {
  g_array_append_val(parts, *part);
}

static GArray *parts_of(const UpFigure *drawing) {
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(UpPart));

  up_figure_list_parts(drawing, (UpRect){0, 0, drawing->size.width, drawing->size.height}, add_part,
                       parts);
  return parts;
}

/* Each part names a relation, and opens the comparison that bears it out. */
static void test_scale_opens_comparisons(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[] = {"", "1*;{2|1};+-1;{2*|1*};*5;Domineering(2,4);-3/4"};
  g_autoptr(UpSettings) settings = up_settings_new();

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpResult) figure = figure_of(worker, "Scale", cases[i]);
    g_autoptr(UpExhibit) exhibit = show(worker, figure, settings);
    g_autoptr(UpFigure) drawing = exhibit->kind->draw(exhibit, 0);
    g_autoptr(GArray) parts = parts_of(drawing);

    g_assert_cmpuint(parts->len, >, 50);
    for (guint j = 0; j < parts->len; j++) {
      g_autoptr(GPtrArray) offers = up_exhibit_offers_at(exhibit, &g_array_index(parts, UpPart, j));
      const UpOffer *offer = g_ptr_array_index(offers, 0);
      const UpRelation relation =
          up_value_compare(worker, up_solve_value(worker, offer->opened->items[0]->sum),
                           up_solve_value(worker, offer->opened->items[1]->sum));

      g_assert_cmpstr(offer->opened->text, ==, "Comparison");
      assert_says(offer->title, up_relation_text(relation, UP_NOTATION_UNICODE));
    }
  }
}

static UpSize check_drawing(const UpExhibit *exhibit) {
  g_autoptr(UpFigure) drawing = exhibit->kind->draw(exhibit, 1.8);
  g_autoptr(GArray) parts = parts_of(drawing);

  assert_labels_are_clear(drawing);
  for (guint i = 0; i < parts->len; i++) {
    g_autofree char *words = up_figure_describe(drawing, &g_array_index(parts, UpPart, i));
    g_autoptr(GPtrArray) offers = up_exhibit_offers_at(exhibit, &g_array_index(parts, UpPart, i));

    g_assert_cmpuint(strlen(words), >, 0);
    g_assert_null(strchr(words, '$'));
  }
  return drawing->size;
}

/* Every step is legible, and all have one size. */
static void check_steps(UpWorker *worker, const char *name, const char *games,
                        const char *switches) {
  g_autoptr(UpResult) figure = figure_of(worker, name, games);
  UpSize first = {0, 0};

  g_test_message("%s(%.100s) %s", name, games, switches);
  for (guint step = 0, n_steps = 1; step < n_steps; step++) {
    g_autoptr(UpSettings) settings = settings_of(step, switches);
    g_autoptr(UpExhibit) exhibit = show(worker, figure, settings);
    g_autofree char *sentence = up_maths_to_text(exhibit->sentence, UP_NOTATION_UNICODE);
    const UpSize size = check_drawing(exhibit);

    n_steps = exhibit->n_steps;
    first = step == 0 ? size : first;
    g_assert_null(strchr(sentence, '$'));
    g_assert_cmpfloat_with_epsilon(size.width, first.width, 0.01);
    g_assert_cmpfloat_with_epsilon(size.height, first.height, 0.01);
  }
}

static void check_game(UpWorker *worker, const char *game, bool flipped) {
  g_autofree char *games = g_strconcat(game, ";{3|1};", game, NULL);

  check_steps(worker, "BuildThermograph", game, flipped ? "flipped every-move" : "");
  check_steps(worker, "Cooling", game, flipped ? "flipped" : "");
  check_steps(worker, "ImaginedSwitch", game, flipped ? "flipped" : "");
  check_steps(worker, "Thermographs", games, "sum switches");
  check_steps(worker, "Thermographs", games, "sum switches overlaid");
  check_steps(worker, "Scale", games, "");
}

static void test_any_game_is_legible(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *nines = g_strnfill(400, '9');
  g_autofree char *huge = g_strdup_printf("{%s|{1|-7%s}}", nines, nines);
  const char *const cases[] = {"Sum()",
                               "-3",
                               "349525/1048576",
                               "*1000000",
                               "Tiny(2)",
                               "Domineering(2,8)",
                               "{1/1099511627776|0}",
                               "{987654321987653|987654321987651}",
                               "+-1 + +-1 + * + ^ + {3|0} + {0|-3} + 1 + {1/2|0}",
                               huge};
  g_autoptr(GRand) random = g_rand_new_with_seed(8);

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    check_game(worker, cases[i], i % 2 == 1);
  for (guint i = 0; i < 20; i++) {
    g_autoptr(UpForm) form = sample_form(random, 3);
    g_autofree char *text = up_form_to_text(form, UP_NOTATION_ASCII, NULL);

    check_game(worker, text, i % 2 == 1);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/heat/sentences", test_sentences);
  test_add_job("/heat/dial-sets-the-step", test_dial_sets_the_step);
  test_add_job("/heat/scale-opens-comparisons", test_scale_opens_comparisons);
  test_add_job("/heat/any-game-is-legible", test_any_game_is_legible);
  return g_test_run();
}
