/* The file format: the sample of version 1, the ways it may be spelt, and the ways it may be
 * damaged. The sample stands for users' files, so it must never change. */
#include "engine/document/text-block.h"
#include "engine/language/print.h"
#include "tests/document/fixtures.h"

#include <glib/gstdio.h>

static UpDocument *read_text(UpWorker *worker, const char *text, gsize length) {
  g_autoptr(GError) error = NULL;
  UpDocument *document = up_document_read(worker, text, length, &error);

  g_assert_no_error(error);
  return document;
}

static UpDocument *read_sample(UpWorker *worker) {
  g_autofree char *text = fixture_sample_text();
  return read_text(worker, text, strlen(text));
}

static GString *sample_with(const char *old, const char *new, guint times) {
  g_autofree char *sample = fixture_sample_text();
  GString *text = g_string_new(sample);

  g_assert_cmpuint(g_string_replace(text, old, new, times), >, 0);
  return text;
}

static void assert_says(const GError *error, const char *cause) {
  g_assert_nonnull(error);
  g_assert_true(g_utf8_validate(error->message, -1, NULL));
  if (strstr(error->message, cause) == NULL)
    g_error("“%s” does not say “%s”", error->message, cause);
}

static void assert_refused(UpWorker *worker, const char *text, gsize length, const char *cause) {
  g_autoptr(GError) error = NULL;
  /* An exact copy lets AddressSanitizer see a read beyond the end. */
  g_autofree char *copy = g_memdup2(text, MAX(length, 1));

  g_assert_null(up_document_read(worker, copy, length, &error));
  assert_says(error, cause);
}

static void test_sample_pages(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpDocument) document = read_sample(worker);
  const UpPage *page = document->pages[0];
  const UpSumBlock *block = up_page_find_sum(page, NULL);
  g_autofree char *last_term = up_position_to_text(block->sum->terms[5], NULL);

  g_assert_cmpuint(document->n_pages, ==, 3);
  g_assert_cmpuint(document->current, ==, 1);
  g_assert_cmpstr(page->title, ==, "Sums; ↑∗ = <b>&amp;");
  g_assert_cmpstr(up_block_text(page->blocks[0]), ==, " Who wins?\n[End]\n# A backslash: \\");
  g_assert_cmpuint(block->selected, ==, 5);
  g_assert_cmpstr(last_term, ==, "{0,-1,0|*}");
  g_assert_cmpuint(block->view, ==,
                   UP_VIEW_REGIONS | UP_VIEW_COORDINATES | UP_VIEW_THERMOGRAPH |
                       UP_VIEW_THERMOGRAPH_FLIPPED);
  g_assert_cmpuint(up_page_find_sum(document->pages[2], NULL)->sum->n_terms, ==, 0);
}

static void test_sample_game(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpDocument) document = read_sample(worker);
  const UpSumBlock *block = up_page_find_sum(up_document_current_page(document), NULL);
  g_autofree char *shown = up_sum_to_text(up_sum_block_shown(block), NULL);

  g_assert_cmpstr(shown, ==, "Clobber(\"xxo\") + Nim(3) + 1");
  g_assert_cmpuint(block->view, ==, UP_VIEW_LEGAL_MOVES | UP_VIEW_WINNING_MOVES | UP_VIEW_FACTS);
  g_assert_cmpint(block->players[UP_LEFT], ==, UP_PLAYER_COMPUTER);
  g_assert_cmpint(block->players[UP_RIGHT], ==, UP_PLAYER_HUMAN);
  g_assert_cmpint(up_play_to_move(block->play), ==, UP_RIGHT);
  g_assert_cmpstr(up_play_next_move(block->play)->text, ==, "h1=1");
}

/* Saving the sample changes nothing but its version. */
static void assert_is_sample(const char *written) {
  g_autofree char *version = g_strdup_printf("Version=%d", UP_DOCUMENT_VERSION);
  g_autoptr(GString) sample = sample_with("Version=1", version, 1);

  g_assert_cmpstr(written, ==, sample->str);
}

static void assert_reads_as_sample(UpWorker *worker, const char *text, gsize length) {
  g_autoptr(UpDocument) document = read_text(worker, text, length);
  g_autofree char *written = up_document_write(document, NULL);

  assert_is_sample(written);
}

static void test_spellings(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  const char *const changes[][2] = {
      {"\n", "\n"},
      {"\n", "\r\n"},
      {"\n", "\r"},
      {"\n", "\n\n  "},
      {"[Upstar]", "\xef\xbb\xbf[Upstar]"},
      {"[Upstar]", "\n# For Monday\n[Upstar]"},
      {"\n[End]\n", "\n[End]"},
      {"\n[End]\n", "\n[End]\n\n# That is all\n"},
      {"Mode=play", "Mode = play "},
      {"\nLeft=human\nRight=computer", ""},
      {"\nMode=edit", ""},
  };

  for (gsize i = 0; i < G_N_ELEMENTS(changes); i++) {
    g_autoptr(GString) text = sample_with(changes[i][0], changes[i][1], 0);
    assert_reads_as_sample(worker, text->str, text->len);
  }

  g_autofree char *sample = fixture_sample_text();
  gsize length = 0;
  g_autofree char *wide = g_convert(sample, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
  assert_reads_as_sample(worker, wide, length);
}

static void test_truncation(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *sample = fixture_sample_text();

  assert_refused(worker, sample, 0, "empty");
  for (gsize length = 1; length < strlen(sample) - 1; length++)
    assert_refused(worker, sample, length, "cut short");
}

/* What is replaced, by what, and what the message must say. */
static const char *const damages[][3] = {
    {"[Upstar]", "%PDF-1.5", "not an Upstar document"},
    {"[Upstar]", "[Desktop Entry]", "not an Upstar document"},
    {"Version=1", "Version=99\nFuture=1", "newer Upstar: its format is version 99"},
    {"Version=1", "Version=0", "[Upstar] Version: “0”"},
    {"Version=1", "Version=-1", "[Upstar] Version: “-1”"},
    {"Version=1\n", "", "[Upstar] Version: this key is missing"},
    {"A game", "A g\xe2me", "line 31 is not UTF-8"},
    {"Title=A game", "A game", "A game"},
    {"Title=A game", "Title=A \\game", "[Page 2] Title: a backslash"},
    {"Title=A game", "Title=A game\\", "[Page 2] Title: a backslash"},
    {"Title=A game", "Title=A game\nTitle=Another", "Title: this key is given twice"},
    {"Title=A game", "Title[fr]=Un jeu", "Title[fr]: this key does not belong"},
    {"[Page 3]", "[Page 2]", "[Page 2] Blocks: this key is given twice"},
    {"Pages=3", "Pages=2", "[Page 3] is not among"},
    {"Pages=3", "Pages=2000000000", "[Page 4] is missing"},
    {"Pages=3", "Pages=0", "Pages: “0”"},
    {"CurrentPage=2", "CurrentPage=4", "CurrentPage: “4” is not a whole number from 1 to 3"},
    {"Blocks=2", "Blocks=1", "[Page 1 Block 2] is not among"},
    {"Blocks=2", "Blocks=3", "[Page 1 Block 3] is missing"},
    {"Kind=text", "Kind=film", "“film” is not a kind of block"},
    {"Terms=3", "Terms=4", "Term4: this key is missing"},
    {"Terms=0", "Terms=0\nTerm1=*", "Term1: this key does not belong"},
    {"Selected=6", "Selected=7", "Selected: “7”"},
    {"Mode=play", "Mode=watch", "“watch” is not one of: edit, play"},
    {"Show=regions", "Show=ghosts", "Show: “ghosts”"},
    {"Term2=Nim(5)", "Term2=Nim(5", "[Page 2 Block 1] Term2: "},
    {"Term2=Nim(5)", "Term2=Nim(5) + Nim(1)", "one position"},
    {"Term2=Nim(5)", "Term2=Open(\"version-1.upstar\")", "Open"},
    {"1:b1-c1", "1:a1-b1", "Line2: move 2: "},
    {"3:L2", "9:L2", "Line3: move 2: "},
    {"Line1=2:h1=0", "Line1=", "Line1: a line must have a move"},
    {"Branch3=1", "Branch3=4", "Branch3: “4”"},
    {"Played=2", "Played=4", "Played: “4”"},
    {"Lines=3", "Lines=2", "Branch3: this key does not belong"},
    {"Lines=3\n", "", "Line1: this key does not belong"},
    {"\n[End]\n", "\n[End]\nMore=1\n[End]\n", "[End] More: this key does not belong"},
};

static void test_damage(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (gsize i = 0; i < G_N_ELEMENTS(damages); i++) {
    g_autoptr(GString) text = sample_with(damages[i][0], damages[i][1], 1);
    assert_refused(worker, text->str, text->len, damages[i][2]);
  }

  g_autofree char *sample = fixture_sample_text();
  gsize length = strlen(sample);
  *strstr(sample, "game") = '\0';
  assert_refused(worker, sample, length, "line 31 is not UTF-8");
}

static void test_too_large(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *text = g_strnfill(UP_LIMIT_TEXT_BYTES + 1, 'a');
  g_autoptr(UpBlock) block = up_text_block_new(text);
  g_autoptr(UpPage) page = up_page_new(NULL, &block, 1);
  g_autoptr(UpDocument) document = up_document_new(&page, 1, 0);
  g_autoptr(GError) error = NULL;

  assert_refused(worker, text, UP_LIMIT_TEXT_BYTES + 1, "limit");
  g_assert_null(up_document_write(document, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
}

static char *temporary_file(const char *text) {
  char *path = NULL;

  g_assert_true(g_close(g_file_open_tmp("upstar-XXXXXX", &path, NULL), NULL));
  g_assert_true(g_file_set_contents(path, text, -1, NULL));
  return path;
}

static void test_load_and_save(void) {
  g_autoptr(UpEngine) engine = test_engine_new(1);
  g_autofree char *sample_path = fixture_sample_path();
  UpJobSpec spec = up_document_load_job(sample_path);
  g_autoptr(UpDocument) document = up_engine_run(engine, &spec, NULL);
  g_autofree char *path = temporary_file("old");
  g_autofree char *saved = NULL;

  g_assert_true(up_document_save(document, path, NULL));
  g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
  assert_is_sample(saved);
  g_assert_cmpint(g_remove(path), ==, 0);
}

static void assert_budget_ends(const char *text, guint64 memory, double seconds, UpError code,
                               const char *place) {
  g_autoptr(UpEngine) engine = up_engine_new(1, memory, NULL);
  g_autofree char *path = temporary_file(text);
  g_autoptr(GError) error = NULL;
  UpJobSpec spec = up_document_load_job(path);

  g_assert_cmpfloat(spec.time_limit, >, 0);
  spec.time_limit = seconds;
  g_assert_null(up_engine_run(engine, &spec, &error));
  g_assert_error(error, UP_ERROR, (int)code);
  assert_says(error, place);
  g_assert_cmpint(g_remove(path), ==, 0);
}

static void test_heavy_expression(void) {
  g_autoptr(GString) text = sample_with("Domineering(\"..#|...\")", "Mean(Domineering(8,8))", 1);
  assert_budget_ends(text->str, 512 << 20, 1, UP_ERROR_TIME, "Term1");
}

/* Each move copies a row of 10,000 heaps. */
static void test_heavy_history(void) {
  g_autoptr(GString) text =
      g_string_new("[Upstar]\nVersion=1\nPages=1\nCurrentPage=1\n[Page 1]\n"
                   "Blocks=1\n[Page 1 Block 1]\nKind=sum\nTerms=1\nTerm1=Nim(");

  for (guint i = 1; i < 10000; i++)
    g_string_append(text, "1,");
  g_string_append(text, "1)\nLines=1\nPlayed=0\nLine1=");
  for (guint i = 1; i <= 10000; i++)
    g_string_append_printf(text, " h%u=0", i);
  g_string_append(text, "\n[End]\n");
  assert_budget_ends(text->str, 32 << 20, 0, UP_ERROR_MEMORY, "Line1");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/format/sample/pages", test_sample_pages);
  test_add_job("/format/sample/game", test_sample_game);
  test_add_job("/format/spellings", test_spellings);
  test_add_job("/format/truncation", test_truncation);
  test_add_job("/format/damage", test_damage);
  test_add_job("/format/too-large", test_too_large);
  g_test_add_func("/format/load-and-save", test_load_and_save);
  g_test_add_func("/format/heavy-expression", test_heavy_expression);
  g_test_add_func("/format/heavy-history", test_heavy_history);
  return g_test_run();
}
