/* Marks: the sample of version 4, which must never change, and what edits and play do to them. */
#include "engine/document/history.h"
#include "tests/document/fixtures.h"

static void test_sample(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autofree char *version = g_strdup_printf("Version=%d", UP_DOCUMENT_VERSION);
  g_autoptr(GString) sample = fixture_version_text(4);
  g_autoptr(GError) error = NULL;
  g_autoptr(UpDocument) document = up_document_read(worker, sample->str, sample->len, &error);
  g_assert_no_error(error);

  const UpSumBlock *block = up_page_find_sum(document->pages[0], NULL);
  const UpAnnotation *arrow = up_annotations_get(block->annotations, 2);
  g_autofree char *written = up_document_write(document, NULL);
  g_assert_cmpuint(block->view, ==, UP_VIEW_FROM_BLACK | UP_VIEW_KEY_MOVES);
  g_assert_cmpuint(arrow->ply, ==, 1);
  g_assert_cmpint(arrow->pen, ==, UP_PEN_BLUE);
  g_assert_true(up_site_equal(&arrow->from, &(UpSite){UP_SITE_CELL, 0, {2}}));
  g_assert_true(up_site_equal(&arrow->to, &(UpSite){UP_SITE_HEAP, 1, {0}}));
  g_string_replace(sample, "Version=4", version, 1);
  g_assert_cmpstr(written, ==, sample->str);
}

/* What is replaced, by what, and what the message must say. */
static const char *const damages[][3] = {
    {"Marks=13", "Marks=1001", "Marks: “1001” is not a whole number from 0 to 1000"},
    {"Marks=13", "Marks=14", "Mark14: this key is missing"},
    {"Marks=13", "Marks=12", "Mark13: this key does not belong"},
    {"0 green 1:cell(5)", "", "Mark1: a mark must have"},
    {"1:cell(5)", "1:cell(5) 1:cell(6) 1:cell(7) 1:cell(8)", "Mark1: a mark must have"},
    {"0 green", "3 green", "Mark1: “3” is not a number of moves from 0 to 2"},
    {"0 green", "0 pink", "Mark1: “pink” is not one of: green, red, blue"},
    {"1:cell(5)", "11:cell(5)", "Mark1: “11:cell(5)” is in a term that the sum does not have"},
    {"1:cell(5)", "cell(5)", "Mark1: “cell(5)” is not a place"},
    {"1:cell(5)", "1:cell", "is not a place"},
    {"1:cell(5)", "1:cell(5", "is not a place"},
    {"1:cell(5)", "1:cell(0)", "is not a place"},
    {"1:cell(5)", "1:cell(5,1)", "is not a place"},
    {"1:cell(5)", "1:cell(99999999999)", "is not a place"},
    {"1:cell(5)", "1:room(5)", "is not a place"},
    {"2 green 2:heap(2)", "0 red 1:cell(5)", "Mark13: an earlier mark is in the same place"},
};

static void test_damage(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (guint i = 0; i < G_N_ELEMENTS(damages); i++)
    fixture_assert_damaged(worker, 4, damages[i]);
}

static const UpSumBlock *sum_of(const UpBlock *block) {
  return up_block_as_sum(block);
}

static void advance(UpBlock **block, UpBlock *next) {
  g_assert_nonnull(next);
  up_block_unref(*block);
  *block = next;
}

static UpBlock *block_for(UpWorker *worker, const char *text) {
  g_autoptr(UpSum) sum = fixture_sum(worker, text);

  return up_sum_block_new(sum);
}

/* `to` is NULL for a ring. */
static void toggle(UpBlock **block, UpPen pen, const char *from, const char *to) {
  UpSite ends[2];

  g_assert_true(up_site_read(from, G_MAXUINT, &ends[0], NULL));
  g_assert_true(up_site_read(to != NULL ? to : from, G_MAXUINT, &ends[1], NULL));
  advance(block, up_sum_block_toggle_mark(sum_of(*block), pen, ends[0], ends[1], NULL));
}

static void play(UpBlock **block, const char *text) {
  const UpPlay *history = sum_of(*block)->play;
  g_autoptr(UpMove) move =
      up_sum_read_move(up_play_position(history), up_play_to_move(history), text, NULL);

  advance(block, up_sum_block_move(sum_of(*block), move, NULL));
}

/* Each is its ply, its pen's initial and its sites. */
static void assert_marks(const UpBlock *block, const char *expected) {
  const UpAnnotations *list = sum_of(block)->annotations;
  g_autoptr(GString) text = g_string_new(NULL);

  for (guint i = 0; i < up_annotations_count(list); i++) {
    const UpAnnotation *mark = up_annotations_get(list, i);

    g_string_append_printf(text, "%s%u%c ", i > 0 ? "; " : "", mark->ply, "grb"[mark->pen]);
    up_site_print(&mark->from, text);
    if (!up_annotation_is_ring(mark))
      up_site_print(&mark->to, g_string_append_c(text, '>'));
  }
  g_assert_cmpstr(text->str, ==, expected);
}

static void test_toggle(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpBlock) block = block_for(worker, "Domineering(2,2)");

  toggle(&block, UP_PEN_GREEN, "1:cell(1)", NULL);
  toggle(&block, UP_PEN_RED, "1:cell(1)", "1:cell(2)");
  toggle(&block, UP_PEN_RED, "1:cell(2)", "1:cell(1)");
  toggle(&block, UP_PEN_BLUE, "1:cell(1)", NULL);
  toggle(&block, UP_PEN_RED, "1:cell(1)", "1:cell(2)");
  assert_marks(block, "0r 1:cell(2)>1:cell(1); 0b 1:cell(1)");
  advance(&block, up_sum_block_clear_marks(sum_of(block)));
  assert_marks(block, "");

  g_autoptr(UpBlock) again = up_sum_block_clear_marks(sum_of(block));
  g_assert_true(again == block);
}

static void test_limit(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpBlock) block = block_for(worker, "Domineering(40,40)");
  g_autoptr(GError) error = NULL;
  UpSite site = {UP_SITE_CELL, 0, {0}};

  for (; site.numbers[0] < UP_LIMIT_ANNOTATIONS; site.numbers[0]++)
    advance(&block, up_sum_block_toggle_mark(sum_of(block), UP_PEN_GREEN, site, site, NULL));
  g_assert_null(up_sum_block_toggle_mark(sum_of(block), UP_PEN_GREEN, site, site, &error));
  g_assert_error(error, UP_ERROR, UP_ERROR_LIMIT);
  toggle(&block, UP_PEN_RED, "1:cell(1)", NULL);
  toggle(&block, UP_PEN_RED, "1:cell(1)", NULL);
  g_assert_cmpuint(up_annotations_count(sum_of(block)->annotations), ==, UP_LIMIT_ANNOTATIONS - 1);
}

static void test_plies(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpBlock) block = block_for(worker, "Nim(9)");

  advance(&block, up_sum_block_set_mode(sum_of(block), UP_MODE_PLAY));
  play(&block, "h1=8");
  toggle(&block, UP_PEN_RED, "1:heap(1)", NULL);
  play(&block, "h1=7");

  g_autoptr(UpBlock) unmarked = up_block_ref(block);
  toggle(&block, UP_PEN_BLUE, "1:heap(1)", NULL);
  g_assert_true(sum_of(block)->play == sum_of(unmarked)->play);
  g_assert_true(sum_of(block)->sum == sum_of(unmarked)->sum);

  advance(&block, up_sum_block_set_mode(sum_of(block), UP_MODE_EDIT));
  toggle(&block, UP_PEN_GREEN, "1:heap(1)", NULL);
  advance(&block, up_sum_block_go_to(sum_of(block), 0));
  play(&block, "h1=8");
  assert_marks(block, "1r 1:heap(1); 2b 1:heap(1); 0g 1:heap(1)");
  play(&block, "h1=2");
  assert_marks(block, "1r 1:heap(1); 0g 1:heap(1)");

  g_autoptr(UpBlock) cleared = up_sum_block_clear_marks(sum_of(block));
  g_autoptr(UpBlock) restarted = up_sum_block_restart(sum_of(block));
  g_autoptr(UpBlock) turned = up_sum_block_set_first(sum_of(block), UP_RIGHT);
  assert_marks(cleared, "1r 1:heap(1)");
  assert_marks(restarted, "0g 1:heap(1)");
  assert_marks(turned, "0g 1:heap(1)");
}

/* A sum, a site, the sum that replaces it, and where the mark then is. */
static const char *const edits[][4] = {
    {"Domineering(2,2)", "1:cell(2)", "Domineering(\"#.|..\")", "0g 1:cell(2)"},
    {"Domineering(2,2)", "1:cell(2)", "Impartial(Domineering(2,2))", "0g 1:cell(2)"},
    {"Domineering(2,2)", "1:cell(2)", "Domineering(2,3)", ""},
    {"Domineering(2,2)", "1:cell(2)", "Cram(2,2)", ""},
    {"Domineering(2,2)", "1:vertex(2)", "Domineering(\"#.|..\")", ""},
    {"Nim(3,4)", "1:counter(2,4)", "Nim(1,4,5)", "0g 1:counter(2,4)"},
    {"Nim(3,4)", "1:counter(2,4)", "Nim(3,3)", ""},
    {"Nim(3,4)", "1:heap(1)", "Nim(4)", ""},
    {"Cutcake(2,3)", "1:slice(1)", "Cutcake(\"2x3: 2x1 2x2\")", ""},
    {"Col(\"a-b\")", "1:vertex(2)", "Col(\"a-b-c\")", "0g 1:vertex(2)"},
    {"Col(\"a-b-c\")", "1:vertex(2)", "Col(\"b-c\")", ""},
    {"Col(\"a-b-c\")", "1:vertex(3)", "Col(\"a-b\")", ""},
    {"Poset(\"a<b\")", "1:element(2)", "Poset(\"a<b<c\")", "0g 1:element(2)"},
    {"Poset(\"b<c\")", "1:element(2)", "Poset(\"a<b<c\")", ""},
    {"Sprouts(2)", "1:spot(1)", "Sprouts(3)", "0g 1:spot(1)"},
    {"Sprouts(3)", "1:spot(1)", "Sprouts(2)", ""},
    {"Wythoff(7,5)", "1:square(1,2)", "Wythoff(3,3)", "0g 1:square(1,2)"},
    {"{1|0}", "1:value", "{2|0}", ""},
    {"{1|0}", "1:value", "Nim(1) + {1|0}", "0g 2:value"},
    {"Nim(1) + Nim(2) + Nim(3)", "3:heap(1)", "Nim(1) + Nim(3)", "0g 2:heap(1)"},
    {"Nim(1) + Nim(2) + Nim(3)", "2:heap(1)", "Nim(1) + Nim(3)", ""},
};

static void test_edits(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  for (guint i = 0; i < G_N_ELEMENTS(edits); i++) {
    g_autoptr(UpBlock) block = block_for(worker, edits[i][0]);
    g_autoptr(UpSum) after = fixture_sum(worker, edits[i][2]);

    g_test_message("%s becomes %s", edits[i][0], edits[i][2]);
    toggle(&block, UP_PEN_GREEN, edits[i][1], NULL);
    advance(&block, up_sum_block_set_sum(sum_of(block), after));
    assert_marks(block, edits[i][3]);
  }
}

static void test_terms(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpBlock) block = block_for(worker, "Nim(1) + Nim(2)");
  g_autoptr(UpSum) sum = up_sum_ref(sum_of(block)->sum);

  toggle(&block, UP_PEN_GREEN, "1:heap(1)", "2:heap(1)");
  toggle(&block, UP_PEN_RED, "2:heap(1)", NULL);
  advance(&block, up_sum_block_insert_term(sum_of(block), 1, sum->terms[1]));
  assert_marks(block, "0g 1:heap(1)>3:heap(1); 0r 3:heap(1)");
  advance(&block, up_sum_block_remove_term(sum_of(block), 0));
  assert_marks(block, "0r 2:heap(1)");
  advance(&block, up_sum_block_replace_term(sum_of(block), 1, sum->terms[0]));
  assert_marks(block, "0r 2:heap(1)");
}

static void test_undo(UpWorker *worker, G_GNUC_UNUSED gpointer data) {
  g_autoptr(UpSum) sum = fixture_sum(worker, "Nim(2)");
  g_autoptr(UpDocument) document = up_document_new_for_sum(sum);
  g_autoptr(UpHistory) history = up_history_new(document);
  g_autoptr(UpBlock) block = up_block_ref(document->pages[0]->blocks[0]);

  for (UpPen pen = UP_PEN_GREEN; pen <= UP_PEN_RED; pen++) {
    toggle(&block, pen, "1:heap(1)", NULL);
    up_history_apply(history, up_document_replace_block(document, 0, 0, block), UP_CHANGE_STEP);
  }
  g_assert_true(up_history_undo(history));
  assert_marks(up_history_document(history)->pages[0]->blocks[0], "0g 1:heap(1)");
  g_assert_true(up_history_undo(history));
  assert_marks(up_history_document(history)->pages[0]->blocks[0], "");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  test_add_job("/marks/sample", test_sample);
  test_add_job("/marks/damage", test_damage);
  test_add_job("/marks/toggle", test_toggle);
  test_add_job("/marks/limit", test_limit);
  test_add_job("/marks/plies", test_plies);
  test_add_job("/marks/edits", test_edits);
  test_add_job("/marks/terms", test_terms);
  test_add_job("/marks/undo", test_undo);
  return g_test_run();
}
