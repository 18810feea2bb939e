/* ChessClimb and ComputableClimb, as a user clicks through them, and the gallery's way to them. */
#include "engine/games/chess/position.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "tests/tree/exhibiting.h"
#include "widgets/figures/climb/scene.h"
#include "widgets/figures/mates/paper.h"

typedef struct {
  UpEngine *engine;
  UpExhibit *exhibit;
} Visit;

static Visit visit_new(const char *text) {
  UpEngine *engine = test_engine_new(1);
  g_autoptr(UpResult) figure = figure_of(engine, text);
  g_autoptr(UpSettings) settings = up_settings_new();

  return (Visit){engine, exhibit_of(engine, figure, settings, NULL)};
}

static void visit_clear(Visit *visit) {
  g_autoptr(UpEngine) engine = visit->engine;

  up_exhibit_unref(visit->exhibit);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Visit, visit_clear)

static void show(Visit *visit, const UpSettings *settings) {
  g_autoptr(UpExhibit) earlier = visit->exhibit;

  visit->exhibit = exhibit_of(visit->engine, earlier->figure, settings, earlier);
}

static void go_to_end(Visit *visit) {
  g_autoptr(UpSettings) last = up_settings_for_step(visit->exhibit->settings, UP_LAST_STEP);

  show(visit, last);
}

static const UpClimbMoment *moment_of(const Visit *visit) {
  return &((const UpClimbScene *)visit->exhibit)->moment;
}

static void take(Visit *visit, UpPart part) {
  g_autoptr(GPtrArray) offers = up_exhibit_offers_at(visit->exhibit, &part);

  show(visit, ((const UpOffer *)offers->pdata[0])->settings);
}

/* The first part with this description. */
static void click(Visit *visit, const char *name) {
  g_autoptr(UpExhibit) exhibit = up_exhibit_ref(visit->exhibit);
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 2);
  g_autoptr(GArray) places = places_of(figure);

  for (guint i = 0; i < places->len; i++) {
    const Place *place = &g_array_index(places, Place, i);
    g_autofree char *description = up_figure_describe(figure, &place->part);

    if (g_str_equal(description, name)) {
      take(visit, up_figure_part_at(figure, up_rect_centre(place->rect)));
      return;
    }
  }
  g_error("nothing is called “%s”", name);
}

static const UpOffer *button(const Visit *visit, const char *title) {
  for (guint i = 0; i < visit->exhibit->offers->len; i++) {
    const UpOffer *offer = visit->exhibit->offers->pdata[i];
    g_autofree char *text = up_maths_to_text(offer->title, UP_NOTATION_UNICODE);

    if (g_str_equal(text, title))
      return offer;
  }
  return NULL;
}

static void assert_says(const Visit *visit, const char *words) {
  g_autofree char *text = up_maths_to_text(visit->exhibit->sentence, UP_NOTATION_UNICODE);

  if (strstr(text, words) == NULL)
    g_error("“%s” lacks “%s”", text, words);
}

static bool draws(const Visit *visit, const char *latex) {
  g_autoptr(UpFigure) figure = visit->exhibit->kind->draw(visit->exhibit, 2);
  g_autoptr(Seen) seen = seen_new(figure, NULL);

  return seen_label(seen, latex) != NULL;
}

static void assert_fact(const Visit *visit, guint index, const char *expected) {
  g_autofree char *text = up_maths_to_text(
      ((const UpClimbScene *)visit->exhibit)->facts[index].value, UP_NOTATION_UNICODE);

  g_assert_cmpstr(text, ==, expected);
}

static void the_king_is_played_by_squares_and_nodes(void) {
  g_auto(Visit) visit = visit_new("ChessClimb(Tree(\"(()(()))\"))");

  assert_fact(&visit, 0, "2");
  assert_fact(&visit, 1, "mate in 10");
  g_assert_true(draws(&visit, "Verified"));
  show(&visit, button(&visit, "Next Choice")->settings);
  assert_says(&visit, "Black is at a fork");
  g_assert_cmpuint(moment_of(&visit)->choices->len, ==, 2);

  const guint fork = moment_of(&visit)->ply;
  click(&visit, "i11, in a channel");
  assert_says(&visit, "Kxi11 5.j10+");
  g_assert_cmpuint(moment_of(&visit)->ply, ==, fork + 2);
  go_to_end(&visit);
  assert_says(&visit, "#. Black is mated in a leaf at level 1.");
  click(&visit, "A leaf at level 2, of rank 0");
  assert_says(&visit, "10.");
  assert_says(&visit, "mated in a leaf at level 2.");
  click(&visit, "The root, of rank 2");
  g_assert_cmpuint(moment_of(&visit)->ply, ==, fork);

  const UpPosition *opened = up_sum_chess(button(&visit, "Open as a Board")->opened->sum);
  g_assert_true(up_chess_equal(up_position_men(opened), up_moment_stage(moment_of(&visit))->chess));
}

static void either_side_starts_figure_14(void) {
  g_auto(Visit) visit = visit_new("ChessClimb(Tree(\"(()())\"))");

  click(&visit, "Style: Two-sided");
  go_to_end(&visit);
  assert_says(&visit, "Black is mated");
  click(&visit, "First to move: Black");
  g_assert_cmpuint(moment_of(&visit)->ply, ==, 0);
  click(&visit, "A leaf at level 1, of rank 0");
  assert_says(&visit, "White is mated");
}

static void the_bishop_is_chosen_in_space(void) {
  g_auto(Visit) visit = visit_new("ChessClimb(Tree(w), \"stairs\", 2)");

  assert_fact(&visit, 0, "ω");
  g_assert_true(draws(&visit, "built to width 2"));
  g_assert_nonnull(strstr(((const UpClimbScene *)visit.exhibit)->notes[1], "Hamkins, Theorem 10"));
  g_assert_true(draws(&visit, "Schematic"));
  show(&visit, button(&visit, "Next Choice")->settings);
  assert_says(&visit, "the bishop must make way");

  const guint choice = moment_of(&visit)->ply;
  take(&visit, up_item(UP_CLIMB_CELL, g_array_index(moment_of(&visit)->choices, guint, 1)));
  g_assert_cmpuint(moment_of(&visit)->ply, ==, choice + 2);
  go_to_end(&visit);
  assert_says(&visit, "mated before his bishop");
  click(&visit, "Side channels that the bishop passes: 1");
  go_to_end(&visit);
  assert_says(&visit, "leaf at level 1");
  click(&visit, "A leaf at level 2, of rank 0");
  assert_says(&visit, "leaf at level 2");
  click(&visit, "The root, of rank ω");
  g_assert_cmpuint(moment_of(&visit)->ply, ==, choice);
}

static void every_view_labels_the_room(void) {
  g_auto(Visit) visit = visit_new("ChessClimb(Tree(\"(()())\"), \"stairs\")");

  for (guint is_last = 0; is_last < 2; is_last++) {
    const guint ply = moment_of(&visit)->ply;

    for (const char *const *chip =
             (const char *const[]){"View: Pieces", "Turn: Left", "View: The king’s layer",
                                   "View: Tubes", NULL};
         *chip != NULL; chip++) {
      click(&visit, *chip);
      g_assert_true(draws(&visit, "Black mates in 2"));
      g_assert_cmpint(draws(&visit, "Schematic"), ==, chip[1] == NULL);
      g_assert_cmpuint(moment_of(&visit)->ply, ==, ply);
    }
    go_to_end(&visit);
  }
}

static void a_large_tree_waits_to_be_verified(void) {
  g_auto(Visit) visit = visit_new("ChessClimb(Tree(60), \"stairs\")");

  assert_fact(&visit, 1, "—");
  g_assert_true(draws(&visit, "Not verified"));
  show(&visit, button(&visit, "Verify")->settings);
  g_assert_true(draws(&visit, "Verified"));
  g_assert_null(button(&visit, "Verify"));
}

static void a_survivor_is_offered_more_levels(void) {
  g_auto(Visit) visit = visit_new("ComputableClimb(\"kleene\", \"ahead1\", 8)");

  assert_says(&visit, "survives the 8 levels");
  assert_fact(&visit, 1, "goes on past level 8");
  show(&visit, button(&visit, "Build More Levels")->settings);
  assert_fact(&visit, 1, "loses at level 9");
  g_assert_null(button(&visit, "Build More Levels"));
  click(&visit, "Black: Always right");
  click(&visit, "White: Waits");
  assert_says(&visit,
              "#. Black is mated in a dead end. Machine 5 halts after 7 steps and answers 1");
  click(&visit, "Tree: Comb");
  assert_says(&visit, "nobody has won");
  click(&visit, "Turns: +L");
  assert_fact(&visit, 1, "loses at level 2");
}

static void refusals_name_their_cause(void) {
  static const char *const cases[][2] = {
      {"ChessClimb(Nim(3))", "needs a tree"},
      {"ChessClimb(Tree(2), \"ladder\")", "the styles are"},
      {"ChessClimb(Tree(w), \"stairs\", 1/2)", "whole number"},
      {"ChessClimb(Tree(w^3), \"stairs\", 9)", "1000 nodes"},
      {"ComputableClimb(\"oak\")", "the rules for a tree"},
      {"ComputableClimb(\"comb\", \"up\")", "a strategy is"},
      {"ComputableClimb(\"kleene\", \"left\", 33)", "from 1 to 32"},
  };
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autoptr(UpSettings) settings = up_settings_new();

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpResult) figure = figure_of(engine, cases[i][0]);
    g_autoptr(GError) error = NULL;
    UpJobSpec job = up_exhibit_job(figure, settings, NULL);

    g_assert_null(up_engine_run(engine, &job, &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

static void the_gallery_replays_the_lines_in_space(void) {
  static const char *const ids[] = {"17", "18", "18-completed", "19", "19-completed"};

  for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
    const UpPaperEntry *entry = up_paper_entry_find(ids[i]);
    const UpChessFigure *printed = up_chess_figure_find(up_paper_example(entry)->name);
    g_autoptr(UpPosition) start = up_paper_position(entry);
    g_autoptr(GArray) lines = up_paper_lines(entry, start);

    g_assert_cmpuint(lines->len, >, 0);
    for (guint j = 0; j < lines->len; j++) {
      g_auto(GStrv) moves = g_strsplit(printed->lines[j].moves, " ", -1);

      g_assert_cmpuint(g_array_index(lines, UpPaperLine, j).moves->len, ==, g_strv_length(moves));
    }
  }
}

static void schematics_are_labelled(void) {
  static const char *const ids[] = {"16", "theorem-9", "opposing-trees", "bridges"};

  for (guint i = 0; i < G_N_ELEMENTS(ids); i++) {
    g_autoptr(UpFigure) figure = up_paper_entry_find(ids[i])->schematic();
    g_autoptr(Seen) seen = seen_new(figure, NULL);

    g_assert_nonnull(seen_label(seen, "Schematic"));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/climb/flat", the_king_is_played_by_squares_and_nodes);
  g_test_add_func("/climb/two-sided", either_side_starts_figure_14);
  g_test_add_func("/climb/bishop", the_bishop_is_chosen_in_space);
  g_test_add_func("/climb/views", every_view_labels_the_room);
  g_test_add_func("/climb/verify", a_large_tree_waits_to_be_verified);
  g_test_add_func("/climb/computable", a_survivor_is_offered_more_levels);
  g_test_add_func("/climb/refusals", refusals_name_their_cause);
  g_test_add_func("/climb/gallery-lines", the_gallery_replays_the_lines_in_space);
  g_test_add_func("/climb/schematics", schematics_are_labelled);
  return g_test_run();
}
