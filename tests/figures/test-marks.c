/* A user's rings and arrows, on every board and in every export. */
#include "engine/games/registry.h"
#include "tests/figures/fixtures.h"
#include "tests/support/support.h"
#include "widgets/figures/export.h"
#include "widgets/figures/page-figure.h"

static const UpBlockFacts no_facts = {0};

typedef struct {
  const UpFigure *figure;
  UpSite sites[2]; /* by term: the last that can be marked */
} Survey;

static void survey_part(const UpPart *part, G_GNUC_UNUSED UpRect rect, gpointer data) {
  Survey *survey = data;
  const UpSite site = up_sum_figure_site(survey->figure, part, NULL);

  if (site.kind != UP_SITE_NONE)
    survey->sites[site.term] = site;
}

static UpBlock *marked(const UpBlock *block, UpPen pen, UpSite from, UpSite to) {
  return up_sum_block_toggle_mark(up_block_as_sum(block), pen, from, to, NULL);
}

static Seen *see(const UpBlock *block) {
  g_autoptr(UpFigure) figure = up_block_figure_new(up_block_as_sum(block), &no_facts);

  return seen_new(figure, NULL);
}

/* What the editor lets one mark must also be there on paper. */
static void check_position(UpPosition *position) {
  g_autoptr(UpSum) sum = up_sum_new((UpPosition *[]){position, position}, 2);
  g_autoptr(UpFigure) editor = up_sum_figure_new(&(UpSumView){sum, .show = UP_SHOW_HANDLES});
  Survey survey = {.figure = editor};

  up_figure_list_parts(editor, (UpRect){0, 0, editor->size.width, editor->size.height}, survey_part,
                       &survey);
  g_assert_cmpint(survey.sites[0].kind, !=, UP_SITE_NONE);

  g_autoptr(UpBlock) plain = up_sum_block_new(sum);
  g_autoptr(UpBlock) ringed = marked(plain, UP_PEN_GREEN, survey.sites[0], survey.sites[0]);
  g_autoptr(UpBlock) both = marked(ringed, UP_PEN_BLUE, survey.sites[0], survey.sites[1]);
  g_autoptr(Seen) before = see(plain);
  g_autoptr(Seen) after = see(both);
  g_assert_cmpuint(after->strokes[UP_ROLE_NEUTRAL], ==, before->strokes[UP_ROLE_NEUTRAL] + 1);
  g_assert_cmpuint(after->fills[UP_ROLE_LEFT], ==, before->fills[UP_ROLE_LEFT] + 1);
}

static void test_every_game(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) typed = fixture_sum(worker, "{2|-1/2}");

  check_position(typed->terms[0]);
  for (const UpRuleset *const *game = up_rulesets(); *game != NULL; game++) {
    g_autoptr(UpPosition) example = up_ruleset_example(*game);

    g_test_message("%s", (*game)->name);
    check_position(example);
  }
}

static guint count_green(const UpFigure *figure) {
  g_autoptr(Seen) seen = seen_new(figure, NULL);

  return seen->strokes[UP_ROLE_NEUTRAL] + seen->fills[UP_ROLE_NEUTRAL];
}

static void test_no_such_part(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Domineering(2,2) + Nim(2) + Chomp(2,2) + {1|0}");

  for (UpSiteKind kind = UP_SITE_VALUE + 1; kind < UP_N_SITE_KINDS; kind++) {
    for (guint term = 0; term <= sum->n_terms; term++) {
      const UpSite site = {kind, term, {G_MAXINT}};
      const UpAnnotation marks[] = {{.from = site, .to = site},
                                    {.from = {UP_SITE_CELL, 0, {0}}, .to = site}};
      g_autoptr(UpAnnotations) list = up_annotations_new(marks, G_N_ELEMENTS(marks));
      g_autoptr(UpFigure) figure = up_sum_figure_new(&(UpSumView){sum, .annotations = list});

      g_assert_cmpuint(count_green(figure), ==, 0);
    }
  }
}

static void test_one_ply_and_one_term(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Domineering(2,2) + {1|0}");
  const UpSite cell = {UP_SITE_CELL, 0, {0}};
  const UpSite option = {UP_SITE_RIGHT_OPTION, 1, {0}};
  const UpAnnotation marks[] = {{.from = option, .to = option},
                                {.from = cell, .to = option},
                                {.ply = 1, .from = cell, .to = cell}};
  g_autoptr(UpAnnotations) list = up_annotations_new(marks, G_N_ELEMENTS(marks));
  g_autoptr(UpPlay) play = up_play_new(sum, UP_LEFT);
  g_autoptr(UpBlock) block = up_sum_block_from_state(
      &(UpSumBlock){.sum = sum, .mode = UP_MODE_PLAY, .play = play, .annotations = list});
  g_autoptr(UpFigure) whole = up_block_figure_new(up_block_as_sum(block), &no_facts);
  g_autoptr(UpFigure) first = up_block_term_figure_new(up_block_as_sum(block), 0, &no_facts);
  g_autoptr(UpFigure) second = up_block_term_figure_new(up_block_as_sum(block), 1, &no_facts);

  g_assert_cmpuint(count_green(whole), ==, 2);
  g_assert_cmpuint(count_green(first), ==, 0);
  g_assert_cmpuint(count_green(second), ==, 1);
}

static GBytes *export_grey(const UpBlock *block, UpExportFormat format) {
  g_autoptr(UpFigure) figure = up_block_figure_new(up_block_as_sum(block), &no_facts);

  return up_figure_export(figure, &(UpExportOptions){format, .greyscale = true}, NULL);
}

static bool has_text(GBytes *bytes, const char *text) {
  g_autofree char *whole = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));

  return strstr(whole, text) != NULL;
}

static void check_pens_differ(const UpBlock *plain, UpExportFormat format, UpSite from, UpSite to) {
  g_autoptr(GHashTable) files =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);

  g_hash_table_add(files, export_grey(plain, format));
  for (UpPen pen = UP_PEN_GREEN; pen <= UP_PEN_BLUE; pen++) {
    g_autoptr(UpBlock) block = marked(plain, pen, from, to);
    GBytes *bytes = export_grey(block, format);

    g_assert_false(has_text(bytes, "<image"));
    g_assert_true(g_hash_table_add(files, bytes));
  }
}

static void test_grey_exports(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Domineering(2,2)");
  g_autoptr(UpBlock) plain = up_sum_block_new(sum);
  const UpSite corner = {UP_SITE_CELL, 0, {0}};

  for (UpExportFormat format = 0; format < UP_N_EXPORT_FORMATS; format++) {
    check_pens_differ(plain, format, corner, corner);
    check_pens_differ(plain, format, corner, (UpSite){UP_SITE_CELL, 0, {3}});
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/marks/every-game", test_every_game);
  test_add_job("/marks/no-such-part", test_no_such_part);
  test_add_job("/marks/one-ply-and-one-term", test_one_ply_and_one_term);
  test_add_job("/marks/grey-exports", test_grey_exports);
  return g_test_run();
}
