#include "tests/document/fixtures.h"

#include "engine/document/text-block.h"
#include "engine/language/evaluate.h"
#include "engine/language/print.h"

UpSum *fixture_sum(UpWorker *worker, const char *text) {
  g_autoptr(GError) error = NULL;
  UpSum *sum = up_read_sum(worker, text, &error);

  g_assert_no_error(error);
  return sum;
}

static void replace(UpPlay **play, UpPlay *next) {
  g_assert_nonnull(next);
  up_play_unref(*play);
  *play = next;
}

void fixture_play(UpPlay **play, const char *texts) {
  g_auto(GStrv) words = g_strsplit(texts, " ", -1);

  for (char **word = words; *word != NULL; word++) {
    g_autoptr(GError) error = NULL;
    g_autoptr(UpMove) move =
        up_sum_read_move(up_play_position(*play), up_play_to_move(*play), *word, &error);
    g_assert_no_error(error);
    replace(play, up_play_move(*play, move, NULL));
  }
}

void fixture_go_to(UpPlay **play, guint ply) {
  replace(play, up_play_go_to(*play, ply));
}

static void describe_sum(GString *out, const UpSum *sum) {
  g_autofree char *text = up_sum_to_text(sum, NULL);

  g_assert_nonnull(text);
  g_string_append_printf(out, " <%s>", text);
}

static void describe_tree(GString *out, const UpPlay *play) {
  g_autoptr(GPtrArray) moves = up_play_variations(play);

  for (guint i = 0; i < moves->len; i++) {
    const UpMove *move = moves->pdata[i];
    g_autoptr(UpPlay) after = up_play_move(play, move, NULL);
    g_string_append_printf(out, " (%u:%s", move->term, move->text);
    for (guint j = 0; j < move->n_cells; j++)
      g_string_append_printf(out, " %u", move->cells[j]);
    describe_sum(out, up_play_position(after));
    describe_tree(out, after);
    g_string_append_c(out, ')');
  }
}

static void describe_block(GString *out, const UpBlock *block) {
  const UpSumBlock *self = up_block_as_sum(block);

  if (self == NULL) {
    g_string_append_printf(out, "text <%s>\n", up_block_text(block));
    return;
  }
  g_string_append_printf(out, "sum %u %u %u %u %u %u %u", self->mode, self->selected, self->view,
                         self->first, self->players[UP_LEFT], self->players[UP_RIGHT],
                         up_play_ply(self->play));
  describe_sum(out, self->sum);
  describe_sum(out, up_play_position(self->play));

  g_autoptr(UpPlay) start = up_play_go_to(self->play, 0);
  describe_tree(out, start);
  g_string_append_c(out, '\n');
}

char *fixture_describe(const UpDocument *document) {
  GString *out = g_string_new(NULL);

  for (guint i = 0; i < document->n_pages; i++) {
    const UpPage *page = document->pages[i];
    g_string_append_printf(out, "page <%s>%s\n", page->title, i == document->current ? "!" : "");
    for (guint j = 0; j < page->n_blocks; j++)
      describe_block(out, page->blocks[j]);
  }
  return g_string_free(out, false);
}

char *fixture_sample_path(void) {
  return g_test_build_filename(G_TEST_DIST, "document", "version-1.upstar", NULL);
}

char *fixture_sample_text(void) {
  g_autofree char *path = fixture_sample_path();
  char *text = NULL;

  g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
  return text;
}

GString *fixture_version_text(guint version) {
  g_autofree char *name = g_strdup_printf("version-%u.upstar", version);
  g_autofree char *path = g_test_build_filename(G_TEST_DIST, "document", name, NULL);
  g_autofree char *sample = NULL;

  g_assert_true(g_file_get_contents(path, &sample, NULL, NULL));
  return g_string_new(sample);
}

void fixture_assert_damaged(UpWorker *worker, guint version, const char *const damage[3]) {
  g_autoptr(GString) sample = fixture_version_text(version);
  g_autoptr(GError) error = NULL;

  g_assert_cmpuint(g_string_replace(sample, damage[0], damage[1], 1), ==, 1);
  g_assert_null(up_document_read(worker, sample->str, sample->len, &error));
  if (strstr(error->message, damage[2]) == NULL)
    g_error("“%s” does not say “%s”", error->message, damage[2]);
}
