/* Figure blocks and their settings, and the sample of version 2, which must never change. */
#include "engine/document/figure-block.h"
#include "engine/language/print.h"
#include "tests/document/fixtures.h"

static GString *sample_with(const char *old, const char *new) {
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "document", "version-2.upstar", NULL);
  g_autofree char *sample = NULL;

  g_assert_true(g_file_get_contents(path, &sample, NULL, NULL));
  GString *text = g_string_new(sample);
  g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
  return text;
}

static void test_sample(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *version = g_strdup_printf("Version=%d", UP_DOCUMENT_VERSION);
  g_autoptr(GString) sample = sample_with("Version=2", "Version=2");
  g_autoptr(GString) saved = sample_with("Version=2", version);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpDocument) document = up_document_read(worker, sample->str, sample->len, &error);
  g_assert_no_error(error);

  const UpSumBlock *games = up_page_find_sum(document->pages[0], NULL);
  g_assert_cmpuint(games->view, ==, UP_VIEW_MOVES | UP_VIEW_OPERATORS | UP_VIEW_WHY);
  g_assert_cmpuint(up_play_ply(games->play), ==, 9);

  const UpSettings *stepped = up_page_find_figure(document->pages[1])->settings;
  g_assert_true(stepped->has_step);
  g_assert_cmpuint(stepped->step, ==, 1);
  g_assert_cmpstr(stepped->choices[0], ==, "2:bypass:L1");

  const UpSettings *dialled = up_block_as_figure(document->pages[1]->blocks[1])->settings;
  g_assert_false(dialled->has_step);
  g_assert_cmpint(mpq_cmp_si(dialled->dial->number, 9, 4), ==, 0);
  g_assert_true(up_settings_is_on(dialled, "flipped"));

  g_autofree char *subject = up_sum_to_text(up_page_subject(document->pages[1]), NULL);
  g_autofree char *written = up_document_write(document, NULL);
  g_assert_cmpstr(subject, ==, "{^,*|^,0}");
  g_assert_cmpstr(written, ==, saved->str);
}

static void test_damage(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  static const char *const damages[][3] = {
      {"Figure=Census()", "Figure=Nim(1)", "Figure: this must be a figure"},
      {"Figure=Census()", "Figure=F := Census()", "Figure: a name"},
      {"Figure=Census()", "Figure=GameTree(Open(\"version-1.upstar\"))", "Open"},
      {"Figure=Census()\n", "", "Figure: this key is missing"},
      {"Step=2", "Step=0", "Step: “0”"},
      {"Dial=9/4", "Dial=^", "Dial: this must be a number"},
      {"Dial=9/4", "Dial=1/3", "Dial: column"},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(damages); i++) {
    g_autoptr(GString) text = sample_with(damages[i][0], damages[i][1]);
    g_autoptr(GError) error = NULL;

    g_assert_null(up_document_read(worker, text->str, text->len, &error));
    if (strstr(error->message, damages[i][2]) == NULL)
      g_error("“%s” does not say “%s”", error->message, damages[i][2]);
  }
}

static void test_edits(void) {
  g_autoptr(UpSettings) own = up_settings_new();
  g_autoptr(UpSettings) settings = up_settings_with_switch(own, "moves", false);

  g_assert_true(settings == own);
  up_settings_replace(&settings, up_settings_with_switch(settings, "moves", true));
  up_settings_replace(&settings, up_settings_with_switch(settings, "bare", true));
  up_settings_replace(&settings, up_settings_with_switch(settings, "moves", false));
  g_assert_cmpstrv(settings->switches, ((const char *[]){"bare", NULL}));

  up_settings_replace(&settings, up_settings_with_choice(settings, 5, "a"));
  up_settings_replace(&settings, up_settings_with_choice(settings, 5, "b"));
  up_settings_replace(&settings, up_settings_with_choice(settings, 1, "c"));
  g_assert_cmpstrv(settings->choices, ((const char *[]){"a", "c", NULL}));
  g_assert_null(own->choices[0]);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/figures/sample", test_sample);
  test_add_job("/figures/damage", test_damage);
  g_test_add_func("/figures/edits", test_edits);
  return g_test_run();
}
