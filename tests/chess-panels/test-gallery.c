/* The paper's figures as a gallery, the mating tree and the plot. */

#include "engine/document/sum-block.h"
#include "engine/language/evaluate.h"
#include "engine/ordinals/expression.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/exhibit.h"
#include "widgets/figures/mates/paper.h"
#include "widgets/figures/mates/tree-exhibit.h"
#include "widgets/figures/sketch.h"

static UpExhibit *try_exhibit(UpWorker *worker, const char *text, const UpSettings *settings,
                              GError **error) {
  g_autoptr(UpEvaluation) evaluation =
      up_evaluate(worker, &(UpRequest){.text = text, .length = -1}, error);
  g_autoptr(UpSettings) own = up_settings_new();

  g_assert_nonnull(evaluation);
  return up_exhibit_compute(
      &(UpExhibitCall){worker, evaluation->result, settings != NULL ? settings : own, NULL}, error);
}

static UpExhibit *exhibit_of(UpWorker *worker, const char *text, const UpSettings *settings) {
  g_autoptr(GError) error = NULL;
  UpExhibit *exhibit = try_exhibit(worker, text, settings, &error);

  g_assert_no_error(error);
  return exhibit;
}

static void assert_says(const UpExhibit *exhibit, const char *part) {
  g_autoptr(UpMaths) words = up_exhibit_words(exhibit);
  g_autofree char *text = up_maths_to_text(words, UP_NOTATION_UNICODE);

  if (strstr(text, part) == NULL)
    g_error("“%s” lacks “%s”", text, part);
}

static bool draws(const UpExhibit *exhibit, const char *latex) {
  g_autoptr(UpFigure) figure = exhibit->kind->draw(exhibit, 1.5);
  g_autoptr(Seen) seen = seen_new(figure, NULL);

  return seen_label(seen, latex) != NULL;
}

static guint count_moves(const char *line) {
  g_auto(GStrv) moves = g_strsplit(line, " ", -1);

  return g_strv_length(moves);
}

static void assert_whole(const UpPosition *start, const UpPaperLine *line, const char *text) {
  g_autoptr(UpPosition) position = up_position_ref(start);

  g_assert_cmpuint(line->moves->len, ==, count_moves(text));
  for (guint i = 0; i < line->moves->len; i++) {
    g_autoptr(UpPosition) before = position;

    position = up_chess_position_play(before, g_array_index(line->moves, UpChessMove, i), NULL);
  }

  g_autoptr(UpChessSurvey) end = up_chess_survey_new(position);
  g_assert_cmpint(end->status == UP_CHESS_CHECKMATE, ==, strchr(text, '#') != NULL);
}

static void every_flat_figure_has_its_lines(void) {
  guint n_flat = 0;

  for (const UpChessFigure *figure = up_chess_figures(); figure->name != NULL; figure++) {
    g_autoptr(UpPosition) position = up_example_position(up_example_find(figure->name));
    if (up_chess_dimensions(up_position_men(position)) != 2)
      continue;

    const UpPaperEntry *entry = up_paper_entry_of(position);
    g_test_message("%s", figure->name);
    g_assert_nonnull(entry);
    g_assert_cmpstr(up_paper_example(entry)->name, ==, figure->name);

    g_autoptr(GArray) lines = up_paper_lines(entry, position);
    for (guint i = 0; i < lines->len; i++)
      assert_whole(position, &g_array_index(lines, UpPaperLine, i),
                   figure->lines[i].moves != NULL ? figure->lines[i].moves : entry->own_line.moves);
    n_flat++;
  }
  g_assert_cmpuint(n_flat, ==, 23);
}

static void every_entry_is_drawn(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) settings = up_settings_with_switch(plain, "no-value", true);
  g_autoptr(UpExhibit) overview = exhibit_of(worker, "ChessFigures()", settings);

  g_assert_true(draws(overview, "Figure 13b"));
  for (const UpPaperEntry *entry = up_paper_entries(); entry->id != NULL; entry++) {
    g_autofree char *text = g_strdup_printf("ChessFigures(\"%s\")", entry->id);
    g_autoptr(UpExhibit) plate = exhibit_of(worker, text, settings);
    const bool is_claim =
        (entry->schematic != NULL && entry->claim != NULL) || g_str_equal(entry->id, "7");

    g_assert_cmpint(draws(plate, "In the paper"), ==, !is_claim);
    g_assert_cmpuint(plate->offers->len, ==,
                     entry->schematic != NULL ? 2 + (entry->sequel != NULL) : 4);
  }
}

static void a_remark_fits_the_difference(void) {
  static const struct {
    const char *id;
    const char *value;
    const char *remark;
    guint number;
    bool is_bound;
  } cases[] = {
      {"2", "4", "not the quickest", 0, false}, {"2", "5", "value agrees", 0, false},
      {"2", "6", "differs", 0, false},          {"2", "6", "bound allows", 0, true},
      {"3", "w", "value agrees", 0, false},     {"3", "w+1", "differs", 0, false},
      {"6a", "w^2+3", "finite term", 0, false}, {"6a", "w^2+w", "differs", 0, false},
      {"6a", "17", "differs", 0, false},        {"7", "w^2", "claim", 0, false},
      {"roller", "8", "bound agrees", 8, true}, {"towers", "w^2*3", "value agrees", 3, false},
      {"towers", "w^2*3", "differs", 2, false},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(UpChessVerdict) verdict =
        up_chess_verdict_new(UP_CHESS_MAIN_LINE, up_ordinal_read(cases[i].value, NULL), NULL);

    verdict->is_bound = cases[i].is_bound;
    g_test_message("%s: %s", cases[i].id, cases[i].value);
    g_assert_nonnull(
        strstr(up_paper_remark(up_paper_entry_find(cases[i].id), cases[i].number, verdict),
               cases[i].remark));
  }
}

static void a_computed_line_ends_in_mate(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSettings) plain = up_settings_new();
  g_autoptr(UpSettings) last = up_settings_with_step(plain, G_MAXUINT);

  for (const char *const *id = (const char *const[]){"5c", "6b", NULL}; *id != NULL; id++) {
    g_autofree char *text = g_strdup_printf("ChessFigures(\"%s\")", *id);
    g_autoptr(UpExhibit) plate = exhibit_of(worker, text, last);

    g_assert_true(draws(plate, "Best play"));
    g_assert_true(draws(plate, "value agrees"));
    assert_says(plate, "#");
    assert_says(plate, "neither side gains by leaving the main line");
  }
}

static void a_page_has_the_lines_as_variations(void) {
  const UpPaperEntry *entry = up_paper_entry_find("3");
  g_autoptr(UpPosition) position = up_paper_position(entry);
  g_autoptr(UpPage) page = up_paper_page_new(entry, position, true);
  const UpSumBlock *block = up_block_as_sum(page->blocks[1]);
  g_autoptr(GPtrArray) first_moves = up_play_variations(block->play);

  g_assert_true(up_paper_is_explanation(page->blocks[0]));
  g_assert_cmpint(block->players[UP_RIGHT], ==, UP_PLAYER_HUMAN);
  g_assert_cmpint(block->players[UP_LEFT], ==, UP_PLAYER_COMPUTER);
  g_assert_cmpuint(first_moves->len, ==, 3);
  g_assert_cmpstr(up_play_next_move(block->play)->text, ==, "Re10");
}

static void a_tree_follows_each_reply(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char text[] = "MatingTree(Example(\"evans-hamkins-2\"))";
  g_autoptr(UpExhibit) longest = exhibit_of(worker, text, NULL);
  const UpTreeStop *stop = up_tree_stop((const UpTreeExhibit *)longest, 1);

  g_assert_cmpuint(longest->n_steps, ==, 8);
  assert_says(longest, "mates in at most 4");
  g_assert_cmpuint(stop->replies->len, >, 1);
  for (guint i = 0; i < stop->replies->len; i++) {
    const UpPart part = up_item(1, i);
    g_autoptr(GPtrArray) offers = up_exhibit_offers_at(longest, &part);
    g_autoptr(UpSettings) last =
        up_settings_with_step(((const UpOffer *)offers->pdata[0])->settings, G_MAXUINT);
    g_autoptr(UpExhibit) followed = exhibit_of(worker, text, last);

    g_assert_cmpuint(followed->n_steps, ==, 2 + 2 * up_tree_reply(stop, i)->length);
    assert_says(followed, "Black is mated.");
  }
}

/* In Figure 3 a slide of d squares leaves mate in d + 1. */
static void a_plot_shows_its_samples(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpExhibit) plot = exhibit_of(worker, "MatePlot(Example(\"evans-hamkins-3\"))", NULL);
  g_autoptr(UpFigure) figure = plot->kind->draw(plot, 1.5);
  const UpPart part = up_item(0, 3);
  g_autofree char *dot = up_figure_describe(figure, &part);

  assert_says(plot, "The supremum is ω.");
  assert_says(plot, "holds at all distances");
  g_assert_cmpstr(dot, ==, "Re10, a slide of 4, leaves 5");
}

static void refusals_name_their_cause(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const cases[][2] = {
      {"ChessFigures(\"99\")", "no such figure"},
      {"MatePlot(Nim(3))", "one position of infinite chess"},
      {"MatePlot(Example(\"evans-hamkins-2-final\"))", "nothing to plot"},
      {"MatingTree(Example(\"evans-hamkins-3\"))", "no finite mating tree"},
      {"MatingTree(Example(\"evans-hamkins-8a\"))", "no king"},
  };

  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(GError) error = NULL;

    g_assert_null(try_exhibit(worker, cases[i][0], NULL, &error));
    g_assert_nonnull(strstr(error->message, cases[i][1]));
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/gallery/lines", every_flat_figure_has_its_lines);
  test_add_job("/gallery/drawn", every_entry_is_drawn);
  g_test_add_func("/gallery/remarks", a_remark_fits_the_difference);
  g_test_add_func("/gallery/page", a_page_has_the_lines_as_variations);
  test_add_job("/gallery/tree", a_tree_follows_each_reply);
  test_add_job("/gallery/plot", a_plot_shows_its_samples);
  test_add_job("/gallery/refusals", refusals_name_their_cause);
  test_add_job("/gallery/computed-line", a_computed_line_ends_in_mate);
  return g_test_run();
}
