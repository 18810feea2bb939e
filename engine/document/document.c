#include "engine/document/document.h"

#include "engine/document/section.h"

UpPage *up_page_new(const char *title, UpBlock *const *blocks, guint n_blocks) {
  g_assert(n_blocks > 0);

  UpPage *page = g_atomic_rc_box_alloc(sizeof *page + n_blocks * sizeof(UpBlock *));
  page->title = up_plain_text(title != NULL ? title : "");
  page->n_blocks = n_blocks;
  for (guint i = 0; i < n_blocks; i++)
    page->blocks[i] = up_block_ref(blocks[i]);
  return page;
}

UpPage *up_page_new_for_sum(const UpSum *sum) {
  g_autoptr(UpBlock) block = up_sum_block_new(sum);
  return up_page_new(NULL, &block, 1);
}

UpPage *up_page_ref(const UpPage *page) {
  return g_atomic_rc_box_acquire((gpointer)page);
}

static void page_clear(gpointer data) {
  UpPage *page = data;

  g_free(page->title);
  for (guint i = 0; i < page->n_blocks; i++)
    up_block_unref(page->blocks[i]);
}

void up_page_unref(UpPage *page) {
  g_atomic_rc_box_release_full(page, page_clear);
}

const UpSumBlock *up_page_find_sum(const UpPage *page, guint *index) {
  for (guint i = 0; i < page->n_blocks; i++) {
    const UpSumBlock *block = up_block_as_sum(page->blocks[i]);
    if (block == NULL)
      continue;
    if (index != NULL)
      *index = i;
    return block;
  }
  return NULL;
}

UpDocument *up_document_new(UpPage *const *pages, guint n_pages, guint current) {
  g_assert(current < n_pages);

  UpDocument *document = g_atomic_rc_box_alloc0(sizeof *document + n_pages * sizeof(UpPage *));
  document->current = current;
  document->n_pages = n_pages;
  for (guint i = 0; i < n_pages; i++)
    document->pages[i] = up_page_ref(pages[i]);
  return document;
}

UpDocument *up_document_new_for_sum(const UpSum *sum) {
  g_autoptr(UpPage) page = up_page_new_for_sum(sum);
  return up_document_new(&page, 1, 0);
}

UpDocument *up_document_ref(const UpDocument *document) {
  return g_atomic_rc_box_acquire((gpointer)document);
}

static void document_clear(gpointer data) {
  UpDocument *document = data;

  for (guint i = 0; i < document->n_pages; i++)
    up_page_unref(document->pages[i]);
}

void up_document_unref(UpDocument *document) {
  g_atomic_rc_box_release_full(document, document_clear);
}

/* A list to edit, which borrows its items. */
static GPtrArray *draft(gconstpointer items, guint n_items) {
  GPtrArray *list = g_ptr_array_sized_new(n_items + 1);

  g_ptr_array_set_size(list, (int)n_items);
  memcpy(list->pdata, items, n_items * sizeof(gpointer));
  return list;
}

static UpDocument *with_pages(const GPtrArray *pages, guint current) {
  return up_document_new((UpPage *const *)pages->pdata, pages->len, current);
}

UpDocument *up_document_turn_to(const UpDocument *document, guint page) {
  if (page == document->current)
    return up_document_ref(document);
  return up_document_new(document->pages, document->n_pages, page);
}

UpDocument *up_document_insert_page(const UpDocument *document, guint index, const UpPage *page) {
  g_assert(index <= document->n_pages);

  g_autoptr(GPtrArray) pages = draft(document->pages, document->n_pages);
  g_ptr_array_insert(pages, (int)index, (gpointer)page);
  return with_pages(pages, index);
}

UpDocument *up_document_remove_page(const UpDocument *document, guint page) {
  g_assert(page < document->n_pages && document->n_pages > 1);

  g_autoptr(GPtrArray) pages = draft(document->pages, document->n_pages);
  guint current = document->current - (page < document->current ? 1 : 0);
  g_ptr_array_remove_index(pages, page);
  return with_pages(pages, MIN(current, pages->len - 1));
}

static guint index_after_move(guint index, guint from, guint to) {
  if (index == from)
    return to;
  guint without = index - (from < index ? 1 : 0);
  return without + (to <= without ? 1 : 0);
}

UpDocument *up_document_move_page(const UpDocument *document, guint page, guint to) {
  g_assert(page < document->n_pages && to < document->n_pages);
  if (page == to)
    return up_document_ref(document);

  g_autoptr(GPtrArray) pages = draft(document->pages, document->n_pages);
  g_ptr_array_insert(pages, (int)to, g_ptr_array_remove_index(pages, page));
  return with_pages(pages, index_after_move(document->current, page, to));
}

static const UpPage *page_at(const UpDocument *document, guint page) {
  g_assert(page < document->n_pages);
  return document->pages[page];
}

static GPtrArray *draft_blocks(const UpDocument *document, guint page) {
  return draft(page_at(document, page)->blocks, page_at(document, page)->n_blocks);
}

static UpDocument *with_page(const UpDocument *document, guint index, const char *title,
                             const GPtrArray *blocks) {
  g_autoptr(UpPage) page = up_page_new(title, (UpBlock *const *)blocks->pdata, blocks->len);
  g_autoptr(GPtrArray) pages = draft(document->pages, document->n_pages);

  pages->pdata[index] = page;
  return with_pages(pages, document->current);
}

UpDocument *up_document_set_title(const UpDocument *document, guint page, const char *title) {
  if (g_str_equal(page_at(document, page)->title, title != NULL ? title : ""))
    return up_document_ref(document);

  g_autoptr(GPtrArray) blocks = draft_blocks(document, page);
  return with_page(document, page, title, blocks);
}

UpDocument *up_document_insert_block(const UpDocument *document, guint page, guint index,
                                     const UpBlock *block) {
  g_autoptr(GPtrArray) blocks = draft_blocks(document, page);

  g_assert(index <= blocks->len);
  g_ptr_array_insert(blocks, (int)index, (gpointer)block);
  return with_page(document, page, document->pages[page]->title, blocks);
}

UpDocument *up_document_replace_block(const UpDocument *document, guint page, guint index,
                                      const UpBlock *block) {
  g_autoptr(GPtrArray) blocks = draft_blocks(document, page);

  g_assert(index < blocks->len);
  if (blocks->pdata[index] == block)
    return up_document_ref(document);
  blocks->pdata[index] = (gpointer)block;
  return with_page(document, page, document->pages[page]->title, blocks);
}

UpDocument *up_document_remove_block(const UpDocument *document, guint page, guint index) {
  g_autoptr(GPtrArray) blocks = draft_blocks(document, page);

  g_assert(index < blocks->len);
  g_ptr_array_remove_index(blocks, index);
  return with_page(document, page, document->pages[page]->title, blocks);
}
