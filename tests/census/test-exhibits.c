#include "engine/language/evaluate.h"
#include "engine/language/print.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/exhibit.h"

#define SCREEN_ASPECT 1.8

/* What a screen of 1024 by 768 shows without panning. */
#define ROOM ((UpSize){940, 500})

typedef struct {
  UpPart part;
  UpRect rect;
} Place;

static UpExhibit *try_open(UpWorker *worker, const char *text, const char *choices,
                           GError **error) {
  g_autoptr(UpEvaluation) line = up_evaluate(worker, &(UpRequest){text, .length = -1}, error);
  g_autoptr(UpSettings) plain = up_settings_new();
  g_auto(GStrv) words = up_settings_split(choices);
  g_autoptr(UpSettings) settings = up_settings_with_choices(plain, (const char *const *)words);

  g_assert_nonnull(line);
  return up_exhibit_compute(&(UpExhibitCall){worker, line->result, .settings = settings}, error);
}

static UpExhibit *open_exhibit(UpWorker *worker, const char *text, const char *choices) {
  g_autoptr(GError) error = NULL;
  UpExhibit *exhibit = try_open(worker, text, choices, &error);

  g_assert_no_error(error);
  return exhibit;
}

static void change(UpWorker *worker, UpExhibit **exhibit, const UpSettings *settings) {
  g_autoptr(UpExhibit) earlier = *exhibit;
  g_autoptr(GError) error = NULL;

  *exhibit =
      up_exhibit_compute(&(UpExhibitCall){worker, earlier->figure, settings, earlier}, &error);
  g_assert_no_error(error);
}

static void go_to_step(UpWorker *worker, UpExhibit **exhibit, guint step) {
  g_autoptr(UpSettings) settings = up_settings_with_step((*exhibit)->settings, step);

  change(worker, exhibit, settings);
}

static void assert_says(const UpExhibit *exhibit, const char *words) {
  g_autofree char *text = up_maths_to_text(exhibit->sentence, UP_NOTATION_UNICODE);

  if (strstr(text, words) == NULL)
    g_error("\"%s\" lacks \"%s\"", text, words);
}

static void keep_place(const UpPart *part, UpRect rect, gpointer places) {
  g_array_append_vals(places, &(Place){*part, rect}, 1);
}

static GArray *places_of(const UpFigure *figure) {
  GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));

  up_figure_list_parts(figure, (UpRect){0, 0, figure->size.width, figure->size.height}, keep_place,
                       places);
  return places;
}

static guint count_parts(const UpExhibit *exhibit) {
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, SCREEN_ASPECT);
  g_autoptr(GArray) places = places_of(figure);

  return places->len;
}

/* Takes an offer. Returns the text of what it opens, or NULL if it changes the exhibit. */
static char *take(UpWorker *worker, UpExhibit **exhibit, const UpOffer *offer) {
  if (offer->opened != NULL)
    return up_result_to_text(offer->opened, UP_NOTATION_ASCII, NULL);
  change(worker, exhibit, offer->settings);
  return NULL;
}

/* Clicks the first part whose description starts with these words. */
static char *click(UpWorker *worker, UpExhibit **exhibit, const char *words) {
  g_autoptr(UpExhibit) shown = up_exhibit_ref(*exhibit);
  g_autoptr(UpFigure) figure = shown->kind->draw(shown, SCREEN_ASPECT);
  g_autoptr(GArray) places = places_of(figure);

  for (guint i = 0; i < places->len; i++) {
    const UpPart part =
        up_figure_part_at(figure, up_rect_centre(g_array_index(places, Place, i).rect));
    g_autofree char *description = up_figure_describe(figure, &part);

    if (g_str_has_prefix(description, words)) {
      g_autoptr(GPtrArray) offers = up_exhibit_offers_at(shown, &part);

      return take(worker, exhibit, offers->pdata[0]);
    }
  }
  g_error("no part is \"%s\"", words);
}

static char *press(UpWorker *worker, UpExhibit **exhibit, const char *words) {
  for (guint i = 0; i < (*exhibit)->offers->len; i++) {
    const UpOffer *offer = (*exhibit)->offers->pdata[i];
    g_autofree char *title = up_maths_to_text(offer->title, UP_NOTATION_UNICODE);

    if (g_str_has_prefix(title, words))
      return take(worker, exhibit, offer);
  }
  g_error("no offer is \"%s\"", words);
}

static void assert_opens(char *opened, const char *expected) {
  g_assert_cmpstr(opened, ==, expected);
  g_free(opened);
}

static void test_number_tree(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) tree = open_exhibit(worker, "NumberTree()", "");

  assert_says(tree, "15 in all");
  for (guint day = 0; day <= 3; day++) {
    go_to_step(worker, &tree, day);
    g_assert_cmpuint(count_parts(tree), ==, (2U << day) - 1);
  }
  assert_opens(click(worker, &tree, "¾ ="), NULL);
  assert_says(tree, "¾ = {½ | 1} is born on day 3");
  assert_says(tree, "expansion is +−+:");
  assert_opens(press(worker, &tree, "Minus"), NULL);
  assert_says(tree, "= {½ | ¾} is born on day 4");
  assert_opens(click(worker, &tree, "11/16 ="), NULL);
  assert_says(tree, "expansion is +−+−+:");
  assert_opens(press(worker, &tree, "Leave"), NULL);
  assert_says(tree, "15 in all");
}

static void test_endless_paths(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[][3] = {
      {"1/3", "21/64 = {5/16 | 11/32}, which is too small", "not a short game"},
      {"w", "is at 7 = {6 | }, which is too small", "ω is born on day ω"},
      {"1/w", "1/64 = {0 | 1/32}, which is too great", "1/ω is born on day ω"},
      {"-1000", "is at −7", "stops at day 30"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpExhibit) tree = open_exhibit(worker, "NumberTree(3)", cases[i][0]);

    assert_says(tree, cases[i][1]);
    go_to_step(worker, &tree, UP_LAST_STEP);
    assert_says(tree, "On day 30");
    assert_says(tree, cases[i][2]);
  }
}

static void test_form_grid(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) grid = open_exhibit(worker, "FormGrid()", "");

  g_assert_cmpuint(count_parts(grid), ==, 256);
  assert_says(grid, "256 forms, but they have only 22 values");
  assert_opens(click(worker, &grid, "{0, 1 | −1, ∗} = ±1"), NULL);
  assert_says(grid, "has a dominated option");
  assert_says(grid, "64 have the value ±1");
  assert_opens(press(worker, &grid, "Simplify"), "Simplification({0,1|-1,*})");
  assert_opens(click(worker, &grid, "{0, 1 | −1, ∗}"), "Simplification({0,1|-1,*})");
  assert_opens(click(worker, &grid, "{∗ | ∗} = 0"), NULL);
  assert_says(grid, "has a reversible option");
  assert_opens(click(worker, &grid, "{0 | ∗} = ↑"), NULL);
  assert_says(grid, "is in canonical form");
  go_to_step(worker, &grid, 1);
  assert_says(grid, "6 sets for each player, and 36 forms");
}

static void test_hasse_diagram(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) order = open_exhibit(worker, "HasseDiagram(3)", "");

  g_assert_cmpuint(count_parts(order), ==, 1474);
  assert_says(order, "45 levels");
  go_to_step(worker, &order, 2);
  assert_opens(click(worker, &order, "↑, born on day 2"), NULL);
  assert_says(order, "↑ has 5 above it, 11 below it and 5 confused with it");
  assert_opens(click(worker, &order, "∗, which is confused with ↑"), NULL);
  go_to_step(worker, &order, 1);
  assert_says(order, "∗ has 1 above it, 1 below it and 1 confused with it");
  go_to_step(worker, &order, 0);
  assert_says(order, "Only 0");
}

static void test_birthday_chart(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) chart = open_exhibit(worker, "BirthdayChart(3)", "");

  assert_says(chart, "98 sets");
  assert_says(chart, "9604 forms, which have all 1474 values");
  go_to_step(worker, &chart, 2);
  assert_says(chart, "256 forms born by day 2, the 24 below it");
  assert_opens(click(worker, &chart, "15 forms of depth 2 have values born on day 0"), NULL);
  g_assert_cmpuint(count_parts(chart), ==, 5 + 8);
  assert_opens(click(worker, &chart, "Example: {−1 | 1} = 0"), "Simplification({-1|1})");
  assert_opens(press(worker, &chart, "More"), NULL);
  g_assert_cmpuint(count_parts(chart), ==, 5 + 7);
  assert_opens(press(worker, &chart, "More"), NULL);
  g_assert_cmpuint(count_parts(chart), ==, 5 + 8);
}

static void test_stop_bars(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) bars = open_exhibit(worker, "StopBars(3)", "");

  assert_says(bars, "352 points, and 337 of the points are not numbers");
  assert_opens(click(worker, &bars, "292 values have both stops at 0"), NULL);
  assert_opens(click(worker, &bars, "Example: ↑∗"), "Thermograph(^*)");
  assert_opens(press(worker, &bars, "Clear"), NULL);
  go_to_step(worker, &bars, 2);
  assert_says(bars, "7 bars and 15 points");
  g_assert_cmpuint(count_parts(bars), ==, 22);
  assert_opens(click(worker, &bars, "{1 | ∗} has left stop 1 and right stop 0"), NULL);
  assert_opens(click(worker, &bars, "1∗ has both stops at 1"), NULL);
  assert_says(bars, "It is not that number");
}

static void test_table(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) table = open_exhibit(worker, "Census()", "");

  assert_opens(press(worker, &table, "Birthdays"), "BirthdayChart(3)");
  assert_opens(click(worker, &table, "Option sets, day 3: 4194304"), NULL);
  assert_opens(click(worker, &table, "Forms, day 2: 256"), NULL);
  assert_opens(click(worker, &table, "Forms, day 2: 256"), "FormGrid()");
  assert_opens(click(worker, &table, "Nimbers, day 3: 4"), NULL);
  assert_opens(click(worker, &table, "Example: ∗3"), "*3");
  go_to_step(worker, &table, 1);
  assert_says(table, "On day 1");
}

static void test_bad_days(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const struct {
    const char *text;
    UpError code;
    const char *words;
  } cases[] = {
      {"NumberTree(6)", UP_ERROR_LIMIT, "which is day 5"},
      {"NumberTree(-1)", UP_ERROR_INPUT, "whole number from 0 to 5, not -1"},
      {"HasseDiagram(4)", UP_ERROR_LIMIT, "which is day 3"},
      {"BirthdayChart(1/2)", UP_ERROR_INPUT, "not 1/2"},
      {"StopBars(18446744073709551617)", UP_ERROR_LIMIT, "limit for StopBars"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(try_open(worker, cases[i].text, "", &error));
    g_assert_error(error, UP_ERROR, (int)cases[i].code);
    g_assert_nonnull(strstr(error->message, cases[i].words));
  }
}

static void check_labels(const UpFigure *figure) {
  g_autoptr(Seen) seen = seen_new(figure, NULL);
  const SeenLabel *labels = (const SeenLabel *)seen->labels->data;

  for (guint i = 0; i < seen->labels->len; i++) {
    g_assert_nonnull(labels[i].latex);
    for (guint j = 0; j < i; j++)
      if (up_rect_meets(labels[i].ink, labels[j].ink))
        g_error("%s overlaps %s", labels[i].latex, labels[j].latex);
  }
}

static void check_drawing(const UpExhibit *exhibit, double aspect) {
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, aspect);
  g_autoptr(GArray) places = places_of(figure);
  const UpRect ink = up_figure_ink(figure);
  UpRect spotlight;

  g_assert_true(figure->size.width <= ROOM.width && figure->size.height <= ROOM.height);
  g_assert_true(ink.x >= 0 && up_rect_right(ink) <= figure->size.width);
  g_assert_true(ink.y >= 0 && up_rect_bottom(ink) <= figure->size.height);
  check_labels(figure);
  g_assert_true(exhibit->spotlight.kind == UP_PART_NONE ||
                up_figure_part_rect(figure, &exhibit->spotlight, &spotlight));
  for (guint i = 0; i < places->len; i += 1 + places->len / 100) {
    const Place *place = &g_array_index(places, Place, i);
    const UpPart hit = up_figure_part_at(figure, up_rect_centre(place->rect));
    g_autofree char *description = up_figure_describe(figure, &hit);
    g_autoptr(GPtrArray) offers = up_exhibit_offers_at(exhibit, &hit);

    g_assert_true(up_part_equal(&hit, &place->part));
    g_assert_null(strchr(description, '$'));
    g_assert_cmpuint(offers->len, >, 0);
  }
}

/* Words that name nothing are among the choices. */
static void test_every_step(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[][2] = {
      {"NumberTree(0)", "0"},         {"NumberTree(0)", "-5/4"},
      {"NumberTree(1)", "1/0"},       {"NumberTree(2)", "-22/7"},
      {"NumberTree(3)", "w"},         {"NumberTree(4)", "1/w"},
      {"NumberTree(5)", "-1/3"},      {"NumberTree(5)", "x"},
      {"FormGrid()", "{2|2}"},        {"FormGrid()", "+-1"},
      {"HasseDiagram(0)", "0"},       {"HasseDiagram(3)", ""},
      {"HasseDiagram(3)", "*"},       {"BirthdayChart(0)", "0,0 0"},
      {"BirthdayChart(3)", "0,3"},    {"BirthdayChart(3)", "3,3 698"},
      {"BirthdayChart(2)", "2,2 99"}, {"StopBars(0)", "0"},
      {"StopBars(1)", "*"},           {"StopBars(2)", "+-1"},
      {"StopBars(3)", "3"},           {"StopBars(3)", "^ 30"},
      {"Census()", "hot,0"},          {"Census()", "values,3 185"},
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpExhibit) exhibit = open_exhibit(worker, cases[i / 2][0], cases[i / 2][1]);
    const UpSwitch *switches = exhibit->kind->switches;

    if (switches != NULL) {
      g_autoptr(UpSettings) set = up_settings_with_switch(exhibit->settings, switches->name, i % 2);

      change(worker, &exhibit, set);
    }
    for (guint step = 0; step < exhibit->n_steps; step++) {
      go_to_step(worker, &exhibit, step);

      g_autofree char *sentence = up_maths_to_text(exhibit->sentence, UP_NOTATION_UNICODE);
      g_test_message("%s [%s]: %s", cases[i / 2][0], cases[i / 2][1], sentence);
      g_assert_null(strchr(sentence, '$'));
      check_drawing(exhibit, i % 2 * SCREEN_ASPECT);
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/census/number-tree", test_number_tree);
  test_add_job("/census/endless-paths", test_endless_paths);
  test_add_job("/census/form-grid", test_form_grid);
  test_add_job("/census/hasse-diagram", test_hasse_diagram);
  test_add_job("/census/birthday-chart", test_birthday_chart);
  test_add_job("/census/stop-bars", test_stop_bars);
  test_add_job("/census/table", test_table);
  test_add_job("/census/bad-days", test_bad_days);
  test_add_job("/census/every-step", test_every_step);
  return g_test_run();
}
