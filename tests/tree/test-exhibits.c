/* GameTree and PlayLengths, as they are drawn and described. */
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "tests/tree/exhibiting.h"

/* An exhibit on view. */
typedef struct {
  UpEngine *engine;
  UpExhibit *exhibit;
  UpFigure *figure;
  GArray *places;
} View;

static void show(View *view, const UpResult *figure, const UpSettings *settings) {
  g_autoptr(UpExhibit) earlier = view->exhibit;

  g_clear_pointer(&view->figure, up_figure_free);
  g_clear_pointer(&view->places, g_array_unref);
  view->exhibit = exhibit_of(view->engine, figure, settings, earlier);
  view->figure = view->exhibit->kind->draw(view->exhibit, 0);
  view->places = places_of(view->figure);
}

/* `with` is a switch, or NULL. */
static View open_view(const char *text, const char *with) {
  View view = {.engine = test_engine_new(1)};
  g_autoptr(UpResult) figure = figure_of(view.engine, text);
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) settings =
      with != NULL ? up_settings_with_switch(plain, with, true) : up_settings_ref(plain);

  show(&view, figure, settings);
  return view;
}

static void close_view(View *view) {
  g_array_unref(view->places);
  up_figure_free(view->figure);
  up_exhibit_unref(view->exhibit);
  up_engine_free(view->engine);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(View, close_view)

static const Place *place_at(const View *view, guint index) {
  return &g_array_index(view->places, Place, index);
}

/* The first part whose description has these words. */
static const Place *find(const View *view, const char *words) {
  for (guint i = 0; i < view->places->len; i++) {
    g_autofree char *text = up_figure_describe(view->figure, &place_at(view, i)->part);
    if (strstr(text, words) != NULL)
      return place_at(view, i);
  }
  g_error("no part says “%s”", words);
}

static void click(View *view, const char *words) {
  g_autoptr(GPtrArray) offers = up_exhibit_offers_at(view->exhibit, &find(view, words)->part);

  show(view, view->exhibit->figure, ((const UpOffer *)offers->pdata[0])->settings);
}

static void assert_says(const View *view, const char *words) {
  g_autofree char *text = up_maths_to_text(view->exhibit->sentence, UP_NOTATION_UNICODE);

  if (strstr(text, words) == NULL)
    g_error("“%s” is not in “%s”", words, text);
}

/* Parts lie apart, and the drawing keeps within its size. */
static void assert_tidy(const View *view) {
  const UpRect whole = {0, 0, view->figure->size.width, view->figure->size.height};
  const UpRect ink = up_figure_ink(view->figure);

  g_assert_true(up_rect_contains(up_rect_grow(whole, 1), (UpPoint){ink.x, ink.y}));
  g_assert_true(
      up_rect_contains(up_rect_grow(whole, 1), (UpPoint){up_rect_right(ink), up_rect_bottom(ink)}));
  for (guint i = 0; i < view->places->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false(
          up_rect_meets(up_rect_grow(place_at(view, i)->rect, -0.01), place_at(view, j)->rect));
}

static void test_small_games_are_whole(void) {
  static const struct {
    const char *text;
    guint n_nodes;
  } games[] = {
      {"GameTree(^*)", 6},
      {"GameTree({2|-1/2})", 8},
      {"GameTree(Domineering(2,3))", 18},
      {"GameTree(Clobber(\"xxo\"))", 5},
      {"GameTree(Nim(1,2))", 6},
      {"GameTree(Hackenbush(\"LRE\"))", 4},
      {"GameTree(0)", 1},
      {"GameTree(Sum())", 1},
  };

  for (guint i = 0; i < G_N_ELEMENTS(games); i++) {
    g_auto(View) view = open_view(games[i].text, NULL);

    g_assert_cmpuint(view.places->len, ==, games[i].n_nodes);
    assert_says(&view, "whole");
    assert_tidy(&view);
  }
}

static void test_switches_stay_tidy(void) {
  static const char *const switches[] = {"moves",      "no-values", "no-dimming",
                                         "no-sharing", "by-value",  "solve-all"};
  static const char *const texts[] = {"GameTree(*3, 3)",
                                      "GameTree(Clobber(\"xox\") + ^ + Nim(1), 3)",
                                      "GameTree(* + * + * + * + 1, 2)", "GameTree(*1000000, 1)"};

  for (guint i = 0; i < G_N_ELEMENTS(switches); i++) {
    for (guint j = 0; j < G_N_ELEMENTS(texts); j++) {
      g_auto(View) view = open_view(texts[j], switches[i]);

      assert_tidy(&view);
    }
  }
}

static void test_steps_add_levels(void) {
  static const guint counts[] = {1, 8, 17, 18};
  g_auto(View) view = open_view("GameTree(Domineering(2,3), 1)", NULL);

  g_assert_cmpuint(view.places->len, ==, counts[1]);
  g_assert_cmpuint(view.exhibit->n_steps, ==, G_N_ELEMENTS(counts));
  for (guint step = 0; step < G_N_ELEMENTS(counts); step++) {
    g_autoptr(UpSettings) settings = up_settings_with_step(view.exhibit->settings, step);

    show(&view, view.exhibit->figure, settings);
    g_assert_cmpuint(view.places->len, ==, counts[step]);
  }
}

static void test_reasons(void) {
  g_auto(View) view = open_view("GameTree({0, -1, {2|-2} | 1, 1*}, 1)", NULL);

  g_assert_nonnull(find(&view, "Left’s move L2 is dominated: L1 is better, and worth 0."));
  g_assert_nonnull(find(&view, "Right can answer with −2, which is ≤ ½."));
  g_assert_nonnull(find(&view, "Right’s move R1 leads here."));
  assert_says(&view, "dimmed");
}

static void test_large_board(void) {
  g_auto(View) view = open_view("GameTree(Domineering(8,8))", NULL);

  g_assert_cmpuint(view.places->len, ==, 1 + 14 + 2);
  assert_says(&view, "out of reach");
  click(&view, "Left has more moves");
  g_assert_cmpuint(view.places->len, ==, 1 + 112);
  click(&view, "Right’s move g1-h1");
  g_assert_cmpuint(view.places->len, ==, 1 + 112 + 14 + 2);
  g_assert_true(up_part_equal(&view.exhibit->spotlight, &find(&view, "g1-h1")->part));
  assert_tidy(&view);
}

static void test_only_the_view_is_drawn(void) {
  g_auto(View) view = open_view("GameTree(Domineering(3,4), 4)", "no-sharing");
  const UpPoint last = up_rect_centre(place_at(&view, view.places->len - 1)->rect);
  const UpRect room = up_rect_around(last, 900, 500);
  g_autoptr(Seen) seen = seen_new(view.figure, &room);

  g_assert_cmpuint(view.places->len, >, 5000);
  g_assert_cmpuint(seen->labels->len, >, 0);
  g_assert_cmpuint(seen->labels->len, <, 200);
}

static void test_bad_depths(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(UpSettings) settings = up_settings_new();

  for (guint i = 0; i < 2; i++) {
    g_autoptr(UpResult) figure = figure_of(engine, i == 0 ? "GameTree(*, -1)" : "GameTree(*, 1/2)");
    const UpJobSpec spec = up_exhibit_job(figure, settings, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_null(up_engine_run(engine, &spec, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  }
}

static void test_play_lengths(void) {
  g_auto(View) view = open_view("PlayLengths(Nim(1,1), Nim(9,9), {-1|1})", NULL);
  g_autoptr(Seen) seen = seen_new(view.figure, NULL);

  g_assert_cmpuint(view.places->len, ==, 1 + 1 + 2);
  g_assert_nonnull(seen_label(seen, "Right starts"));
  assert_says(&view, "all worth 0, yet play lasts from 2 to 18 moves");
  assert_tidy(&view);
  click(&view, "Right starts");
  g_assert_cmpstr(view.exhibit->settings->choices[0], ==, "lines:3R");
  assert_says(&view, "A shortest play: R1, L1.");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/game-tree/small-games-are-whole", test_small_games_are_whole);
  g_test_add_func("/game-tree/switches-stay-tidy", test_switches_stay_tidy);
  g_test_add_func("/game-tree/steps-add-levels", test_steps_add_levels);
  g_test_add_func("/game-tree/reasons", test_reasons);
  g_test_add_func("/game-tree/large-board", test_large_board);
  g_test_add_func("/game-tree/only-the-view-is-drawn", test_only_the_view_is_drawn);
  g_test_add_func("/game-tree/bad-depths", test_bad_depths);
  g_test_add_func("/play-lengths/chart", test_play_lengths);
  return g_test_run();
}
