/* Layers(P): its three games, and its exports. */
#include "engine/games/chomp/bar.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "tests/tree/exhibiting.h"
#include "widgets/figures/export.h"
#include "widgets/figures/layers/figure.h"

#define STAIRS "Layers(Example(\"evans-hamkins-17\"))"

static UpEngine *engine;

static UpExhibit *exhibit_for(const char *text, const char *view, const char *choices) {
  g_autoptr(UpResult) figure = figure_of(engine, text);
  g_autoptr(UpSettings) settings = up_settings_new();
  g_auto(GStrv) words = up_settings_split(choices);
  UpOrbit orbit = {0};

  g_assert_true(up_orbit_parse(&orbit, view, NULL));
  up_settings_replace(&settings, up_settings_with_orbit(settings, &orbit));
  up_settings_replace(&settings, up_settings_with_choices(settings, (const char *const *)words));
  return exhibit_of(engine, figure, settings, NULL);
}

static UpFigure *drawing_for(const char *text, const char *view, const char *choices) {
  g_autoptr(UpExhibit) exhibit = exhibit_for(text, view, choices);

  return exhibit->kind->draw(exhibit, 0);
}

static void assert_says(const UpExhibit *exhibit, const char *words) {
  g_autofree char *text = up_maths_to_text(exhibit->sentence, UP_NOTATION_UNICODE);

  g_assert_cmpstr(strstr(text, words) != NULL ? words : text, ==, words);
}

static bool holds(GBytes *file, const char *text) {
  return memmem(g_bytes_get_data(file, NULL), g_bytes_get_size(file), text, strlen(text)) != NULL;
}

/* Each of the five layers has eight white pawns and three black. */
static void test_stairs(void) {
  static const struct {
    const char *view;
    guint n_layers;
  } cases[] = {
      {"", 5}, {"tilt=-30 layer=1", 5}, {"layers=1..2", 2}, {"flat", 3}, {"side-by-side", 5}};

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpFigure) figure = drawing_for(STAIRS, cases[i].view, "");
    g_autoptr(Seen) seen = seen_new(figure, NULL);

    g_assert_cmpuint(seen->pieces[UP_PIECE_WHITE_PAWN], ==, 8 * cases[i].n_layers);
    g_assert_cmpuint(seen->pieces[UP_PIECE_BLACK_PAWN], ==, 3 * cases[i].n_layers);
    g_assert_cmpuint(seen->pieces[UP_PIECE_BLACK_KING], ==, 1);
    for (UpExportFormat format = 0; format < UP_N_EXPORT_FORMATS; format++) {
      g_autoptr(GBytes) file =
          up_figure_export(figure, &(UpExportOptions){format, .max_pixels = 200}, NULL);

      g_assert_nonnull(file);
      g_assert_false(holds(file, "<image") || holds(file, "/Subtype /Image"));
    }
  }
}

static void test_continuations(void) {
  g_autoptr(UpFigure) figure = drawing_for(STAIRS, "", "");
  g_autoptr(UpExhibit) cropped =
      exhibit_for("Layers(Chess(\"w K1,1,0|k3,3,1|R90,1,0 Frame:1,1,0:4,4,1\"))", "", "");

  for (gint64 z = 0; z < 5; z++) {
    const UpLayer *layer = up_layers_find(up_layers_figure_model(figure), z);

    g_assert_cmpint(layer->goes_on[0], ==, z == 0);
    g_assert_cmpint(layer->goes_on[1], ==, z == 4);
  }
  assert_says(cropped, "1 more piece lies outside");
}

static void test_vast_pattern(void) {
  g_autoptr(UpFigure) figure = drawing_for(
      "Layers(Chess(\"w k0,0,1 Repeat:P0,0,0>1,0,0>0,1,0 Frame:-9,-9,0:999999999,999999999,1\"))",
      "", "");
  const UpLayers *model = up_layers_figure_model(figure);

  g_assert_cmpuint(model->items->len, <, 21000);
  g_assert_true(up_box_contains(&model->box, (UpCoord){0, 0, 1}));
}

/* The winning bite of the 2 × 2 × 2 box is its far corner. */
static void test_chomp(void) {
  g_autoptr(UpExhibit) hinted = exhibit_for("Layers(Chomp(2,2,2))", "", "wins");
  g_autoptr(UpFigure) figure = hinted->kind->draw(hinted, 0);
  g_autoptr(GArray) places = places_of(figure);
  const guint corner = up_place_index((UpPlace){1, 1, 1});

  g_assert_cmpuint(places->len, ==, 8);
  for (guint i = 0; i < places->len; i++) {
    const UpPart *part = &g_array_index(places, Place, i).part;
    g_autofree char *name = up_figure_describe(figure, part);

    g_assert_cmpint(strstr(name, "winning") != NULL, ==, part->index == corner);
  }

  g_autoptr(GPtrArray) offers =
      up_exhibit_offers_at(hinted, &(UpPart){UP_PART_ITEM, .index = corner});
  g_autoptr(UpExhibit) bitten =
      exhibit_of(engine, hinted->figure, ((UpOffer *)offers->pdata[0])->settings, hinted);
  g_autoptr(UpExhibit) ended =
      exhibit_for("Layers(Chomp(2,2,2))", "", "best 1,1,2 best 1,2,1 best 1,1,1");
  assert_says(bitten, "second player’s turn, and no bite wins");
  assert_says(ended, "the second player has lost");
}

static char *beads_left(const UpFigure *figure) {
  const UpLayers *model = up_layers_figure_model(figure);
  GString *text = g_string_new(NULL);

  for (guint i = 0; i < model->items->len; i++) {
    const UpLayerItem *item = &g_array_index(model->items, UpLayerItem, i);
    g_autofree char *name =
        item->kind == UP_ITEM_BEAD && item->opacity == 1 ? model->describe(model, item) : NULL;

    if (name != NULL && item->id > 0)
      g_string_append_printf(text, " %s", name);
  }
  return g_strchug(g_string_free(text, false));
}

static void test_monoids(void) {
  static const char *const cases[][3] = {
      {"Layers(Monoid(\"3,5\", 1))", "", "3 5 6 8 9 10 11 12 13 14"},
      {"Layers(Monoid(\"3,5\", 1))", "5 7", "3 6 9 12"},
      {"Layers(Monoid(\"6,10\", 1))", "6", "10 20"},
      {"Layers(Monoid(\"3,5\", 2))", "w*5 w*3+3", "3 5 6 8 9 10 ω·3 ω·3+5 ω·3+10"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpFigure) figure = drawing_for(cases[i][0], "", cases[i][1]);
    g_autofree char *left = beads_left(figure);

    g_assert_cmpstr(left, ==, cases[i][2]);
  }
}

static void test_refusals(void) {
  static const char *const texts[] = {"Layers(1)",
                                      "Layers(Chomp(3,3))",
                                      "Layers(Example(\"evans-hamkins-3\"))",
                                      "Layers(Monoid(\"3,5\", 3))",
                                      "Layers(Monoid(\"25,26\", 1))",
                                      "Layers(Chomp(2,2,2) + Nim(1))"};
  g_autoptr(UpSettings) settings = up_settings_new();

  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    g_autoptr(UpResult) figure = figure_of(engine, texts[i]);
    g_autoptr(GError) error = NULL;
    UpJobSpec job = up_exhibit_job(figure, settings, NULL);

    g_assert_null(up_engine_run(engine, &job, &error));
    g_assert_error(error, UP_ERROR, UP_ERROR_INPUT);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_autoptr(UpEngine) own = engine = test_engine_new(2);
  g_test_add_func("/layers/stairs", test_stairs);
  g_test_add_func("/layers/continuations", test_continuations);
  g_test_add_func("/layers/vast-pattern", test_vast_pattern);
  g_test_add_func("/layers/chomp", test_chomp);
  g_test_add_func("/layers/monoids", test_monoids);
  g_test_add_func("/layers/refusals", test_refusals);
  return g_test_run();
}
