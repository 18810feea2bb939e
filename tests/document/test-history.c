/* The edits of pages, and undo. A document is spelt as its pages' titles, with the current one in
 * capitals. */
#include "engine/document/history.h"
#include "engine/document/text-block.h"

static UpPage *page_titled(const char *title) {
  g_autoptr(UpBlock) block = up_text_block_new("");
  return up_page_new(title, &block, 1);
}

static UpDocument *document_of(const char *spelling) {
  g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)up_page_unref);
  guint current = 0;

  for (const char *letter = spelling; *letter != '\0'; letter++) {
    current = g_ascii_isupper(*letter) ? pages->len : current;
    g_ptr_array_add(pages, page_titled((char[]){g_ascii_tolower(*letter), '\0'}));
  }
  return up_document_new((UpPage *const *)pages->pdata, pages->len, current);
}

static void assert_spelling(const UpDocument *document, const char *expected) {
  g_autofree char *spelling = g_malloc0(document->n_pages + 1);

  for (guint i = 0; i < document->n_pages; i++)
    spelling[i] = document->pages[i]->title[0];
  spelling[document->current] = g_ascii_toupper(spelling[document->current]);
  g_assert_cmpstr(spelling, ==, expected);
}

static void assert_and_free(UpDocument *document, const char *expected) {
  assert_spelling(document, expected);
  up_document_unref(document);
}

static void test_pages(void) {
  g_autoptr(UpDocument) document = document_of("aBcd");
  g_autoptr(UpDocument) at_end = up_document_turn_to(document, 3);
  g_autoptr(UpPage) page = page_titled("x");

  assert_and_free(up_document_insert_page(document, 4, page), "abcdX");
  assert_and_free(up_document_remove_page(document, 0), "Bcd");
  assert_and_free(up_document_remove_page(document, 1), "aCd");
  assert_and_free(up_document_remove_page(at_end, 3), "abC");
  assert_and_free(up_document_move_page(document, 1, 3), "acdB");
  assert_and_free(up_document_move_page(document, 0, 1), "Bacd");
  assert_and_free(up_document_move_page(document, 3, 1), "adBc");
  assert_and_free(up_document_move_page(document, 2, 3), "aBdc");
  assert_and_free(up_document_set_title(document, 2, "x"), "aBxd");
  assert_spelling(document, "aBcd");
}

static void test_blocks(void) {
  g_autoptr(UpDocument) plain = document_of("Ab");
  g_autoptr(UpBlock) sum = up_sum_block_new(NULL);
  g_autoptr(UpDocument) both = up_document_insert_block(plain, 1, 1, sum);
  g_autoptr(UpDocument) alone = up_document_remove_block(both, 1, 0);
  guint index = 0;

  g_assert_null(up_page_find_sum(plain->pages[1], &index));
  g_assert_true(up_page_find_sum(both->pages[1], &index) == up_block_as_sum(sum));
  g_assert_cmpuint(index, ==, 1);
  g_assert_cmpuint(alone->pages[1]->n_blocks, ==, 1);
  g_assert_null(up_block_text(alone->pages[1]->blocks[0]));
  g_assert_true(alone->pages[0] == plain->pages[0]);
}

static UpHistory *history_of(const char *spelling) {
  g_autoptr(UpDocument) document = document_of(spelling);
  return up_history_new(document);
}

static bool retitle(UpHistory *history, const char *title, UpChange change) {
  const UpDocument *document = up_history_document(history);
  return up_history_apply(history, up_document_set_title(document, document->current, title),
                          change);
}

static void turn(UpHistory *history, guint page) {
  up_history_apply(history, up_document_turn_to(up_history_document(history), page),
                   UP_CHANGE_VIEW);
}

static void assert_undo(UpHistory *history, const char *expected) {
  g_assert_true(up_history_undo(history));
  assert_spelling(up_history_document(history), expected);
}

static void assert_redo(UpHistory *history, const char *expected) {
  g_assert_true(up_history_redo(history));
  assert_spelling(up_history_document(history), expected);
}

static void test_turning_pages(void) {
  g_autoptr(UpHistory) history = history_of("Ab");

  turn(history, 1);
  g_assert_false(up_history_can_undo(history));
  g_assert_false(up_history_is_modified(history));

  retitle(history, "x", UP_CHANGE_STEP);
  turn(history, 0);
  assert_undo(history, "aB");
  turn(history, 0);
  assert_redo(history, "aX");
  g_assert_false(up_history_redo(history));
}

static void test_idle_edit(void) {
  g_autoptr(UpHistory) history = history_of("A");
  const UpBlock *block = up_history_document(history)->pages[0]->blocks[0];

  g_assert_false(retitle(history, "a", UP_CHANGE_STEP));
  g_assert_false(up_history_apply(
      history, up_document_replace_block(up_history_document(history), 0, 0, block),
      UP_CHANGE_STEP));
  g_assert_false(up_history_undo(history));
}

static void test_groups(void) {
  g_autoptr(UpHistory) history = history_of("A");

  retitle(history, "b", UP_CHANGE_STEP);
  up_history_begin_group(history);
  retitle(history, "c", UP_CHANGE_STEP);
  retitle(history, "d", UP_CHANGE_STEP);
  assert_undo(history, "B");
  retitle(history, "e", UP_CHANGE_STEP);
  retitle(history, "f", UP_CHANGE_STEP);
  up_history_end_group(history);
  retitle(history, "g", UP_CHANGE_STEP);
  retitle(history, "h", UP_CHANGE_MERGE);

  assert_undo(history, "F");
  assert_undo(history, "B");
  assert_redo(history, "F");
  assert_redo(history, "H");
}

static void test_merge_with_no_step(void) {
  g_autoptr(UpHistory) history = history_of("A");

  retitle(history, "b", UP_CHANGE_MERGE);
  g_assert_true(up_history_is_modified(history));
  g_assert_false(up_history_can_undo(history));
}

static void test_modified(void) {
  g_autoptr(UpHistory) history = history_of("A");

  retitle(history, "b", UP_CHANGE_STEP);
  guint64 being_saved = up_history_revision(history);
  retitle(history, "c", UP_CHANGE_STEP);
  up_history_mark_saved(history, being_saved);
  g_assert_true(up_history_is_modified(history));

  assert_undo(history, "B");
  g_assert_false(up_history_is_modified(history));
  assert_undo(history, "A");
  g_assert_true(up_history_is_modified(history));
  assert_redo(history, "B");
  g_assert_false(up_history_is_modified(history));

  /* As many steps as were saved, but other ones. */
  assert_undo(history, "A");
  retitle(history, "d", UP_CHANGE_STEP);
  g_assert_true(up_history_is_modified(history));
  g_assert_false(up_history_can_redo(history));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/document/pages", test_pages);
  g_test_add_func("/document/blocks", test_blocks);
  g_test_add_func("/history/turning-pages", test_turning_pages);
  g_test_add_func("/history/idle-edit", test_idle_edit);
  g_test_add_func("/history/groups", test_groups);
  g_test_add_func("/history/merge-with-no-step", test_merge_with_no_step);
  g_test_add_func("/history/modified", test_modified);
  return g_test_run();
}
