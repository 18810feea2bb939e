#include "engine/document/format.h"

#include "engine/document/envelope.h"
#include "engine/document/figure-block.h"
#include "engine/document/file.h"
#include "engine/document/section.h"
#include "engine/document/text-block.h"
#include "engine/games/chess/exchange.h"

#include <glib/gi18n-lib.h>

/* Upstar's own files need no search, and the largest of them loads well within this time. */
enum {
  LOAD_SECONDS = 20
};

static char *page_name(guint page) {
  return g_strdup_printf("Page %u", page + 1);
}

static char *block_name(guint page, guint block) {
  return g_strdup_printf("Page %u Block %u", page + 1, block + 1);
}

static bool write_block(GKeyFile *file, const char *name, const UpBlock *block, GError **error) {
  UpSection *section = up_section_create(file, name);

  up_section_set_text(section, "Kind", block->kind->name);
  block->kind->write(block, section);
  return up_section_close(section, error);
}

static bool write_page(GKeyFile *file, guint index, const UpPage *page, GError **error) {
  g_autofree char *name = page_name(index);
  UpSection *section = up_section_create(file, name);

  if (page->title[0] != '\0')
    up_section_set_text(section, "Title", page->title);
  up_section_set_number(section, "Blocks", page->n_blocks);

  bool sound = up_section_close(section, error);
  for (guint i = 0; sound && i < page->n_blocks; i++) {
    g_autofree char *block = block_name(index, i);
    sound = write_block(file, block, page->blocks[i], error);
  }
  return sound;
}

char *up_document_write(const UpDocument *document, GError **error) {
  g_autoptr(GKeyFile) file = g_key_file_new();
  UpSection *head = up_section_create(file, UP_ENVELOPE_HEAD);

  up_section_set_number(head, UP_ENVELOPE_VERSION_KEY, UP_DOCUMENT_VERSION);
  up_section_set_number(head, "Pages", document->n_pages);
  up_section_set_number(head, "CurrentPage", document->current + 1);

  bool sound = up_section_close(head, error);
  for (guint i = 0; sound && i < document->n_pages; i++)
    sound = write_page(file, i, document->pages[i], error);
  return sound ? up_envelope_seal(file, error) : NULL;
}

bool up_document_save(const UpDocument *document, const char *path, GError **error) {
  g_autofree char *text = up_document_write(document, error);
  return text != NULL && up_file_replace(path, text, strlen(text), error);
}

typedef struct {
  UpWorker *worker;
  GKeyFile *file;
  GHashTable *opened; /* the names of sections */
} Reader;

/* Takes `name`. */
static UpSection *open_section(Reader *reader, char *name) {
  UpSection *section = up_section_open(reader->file, name);

  g_hash_table_add(reader->opened, name);
  return section;
}

static UpBlock *read_block(Reader *reader, guint page, guint index, GError **error) {
  UpSection *section = open_section(reader, block_name(page, index));
  g_autofree char *name = up_section_get_text(section, "Kind");
  const UpBlockKind *kind = up_block_kind_find(g_strstrip(name));
  g_autoptr(UpBlock) block = NULL;

  if (kind == NULL) {
    g_autofree char *excerpt = up_excerpt(name);
    up_section_fail(section, "Kind", _("“%s” is not a kind of block that this release knows"),
                    excerpt);
  } else if (!up_section_should_stop(section, "Kind", reader->worker)) {
    block = kind->read(reader->worker, section);
  }
  return up_section_close(section, error) ? g_steal_pointer(&block) : NULL;
}

static UpPage *read_page(Reader *reader, guint index, GError **error) {
  UpSection *section = open_section(reader, page_name(index));
  g_autofree char *title =
      up_section_has(section, "Title") ? up_section_get_text(section, "Title") : NULL;
  guint n_blocks = up_section_get_number(section, "Blocks", 1, G_MAXINT);
  if (!up_section_close(section, error))
    return NULL;

  g_autoptr(GPtrArray) blocks = g_ptr_array_new_with_free_func((GDestroyNotify)up_block_unref);
  while (blocks->len < n_blocks) {
    UpBlock *block = read_block(reader, index, blocks->len, error);
    if (block == NULL)
      return NULL;
    g_ptr_array_add(blocks, block);
  }
  return up_page_new(title, (UpBlock *const *)blocks->pdata, blocks->len);
}

static bool check_nothing_left(Reader *reader, GError **error) {
  if (!up_section_close(open_section(reader, g_strdup(UP_ENVELOPE_END)), error))
    return false;

  g_auto(GStrv) names = g_key_file_get_groups(reader->file, NULL);
  for (char **name = names; *name != NULL; name++) {
    if (!g_hash_table_contains(reader->opened, *name)) {
      g_autofree char *excerpt = up_excerpt(*name);
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                  _("the section [%s] is not among the pages and blocks that are counted"),
                  excerpt);
      return false;
    }
  }
  return true;
}

static UpDocument *read_document(Reader *reader, GError **error) {
  UpSection *head = open_section(reader, g_strdup(UP_ENVELOPE_HEAD));
  up_section_get_number(head, UP_ENVELOPE_VERSION_KEY, 1, UP_DOCUMENT_VERSION);
  guint n_pages = up_section_get_number(head, "Pages", 1, G_MAXINT);
  guint current = up_section_get_number(head, "CurrentPage", 1, n_pages) - 1;
  if (!up_section_close(head, error))
    return NULL;

  g_autoptr(GPtrArray) pages = g_ptr_array_new_with_free_func((GDestroyNotify)up_page_unref);
  while (pages->len < n_pages) {
    UpPage *page = read_page(reader, pages->len, error);
    if (page == NULL)
      return NULL;
    g_ptr_array_add(pages, page);
  }
  if (!check_nothing_left(reader, error))
    return NULL;
  return up_document_new((UpPage *const *)pages->pdata, pages->len, current);
}

UpDocument *up_document_read(UpWorker *worker, const char *text, gsize length, GError **error) {
  g_autoptr(GKeyFile) file = up_envelope_open(worker, text, length, error);
  if (file == NULL)
    return NULL;

  g_autoptr(GHashTable) opened = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  UpDocument *document = read_document(&(Reader){worker, file, opened}, error);
  if (document == NULL)
    up_envelope_report_damage(error);
  return document;
}

static bool has_suffix(const char *path, const char *suffix) {
  const char *dot = strrchr(path, '.');

  return dot != NULL && g_ascii_strcasecmp(dot, suffix) == 0;
}

bool up_path_is_chess(const char *path) {
  return has_suffix(path, UP_FEN_SUFFIX) || has_suffix(path, ".pgn") || has_suffix(path, ".epd") ||
         has_suffix(path, UP_ICN_SUFFIX);
}

UpPage *up_page_new_for_import(UpPosition *board) {
  g_autoptr(UpSum) sum = up_sum_new(&board, 1);
  g_autoptr(UpBlock) position = up_sum_block_new(sum);
  g_autoptr(UpBlock) note = up_sum_note(sum) != NULL ? up_text_block_new(up_sum_note(sum)) : NULL;

  return up_page_new(NULL, (UpBlock *[]){position, note}, note != NULL ? 2 : 1);
}

/* Takes the board, or NULL. */
static UpDocument *document_for(UpPosition *owned) {
  g_autoptr(UpPosition) board = owned;
  if (board == NULL)
    return NULL;

  g_autoptr(UpPage) page = up_page_new_for_import(board);
  UpDocument *document = up_document_new(&page, 1, 0);
  document->is_imported = true;
  return document;
}

static UpDocument *read_file(UpWorker *worker, const char *path, UpLoss tolerated, GError **error) {
  g_autoptr(GBytes) bytes = up_file_read(path, error);
  if (bytes == NULL)
    return NULL;

  const gsize length = g_bytes_get_size(bytes);
  const char *text = length > 0 ? g_bytes_get_data(bytes, NULL) : "";
  if (has_suffix(path, UP_ICN_SUFFIX) && length > 0)
    return document_for(up_chess_position_read(text, length, tolerated, error));
  return up_path_is_chess(path) || up_text_is_any_chess(text, length)
             ? document_for(up_any_chess_read(text, length, tolerated, error))
             : up_document_read(worker, text, length, error);
}

static gpointer load(UpWorker *worker, gpointer path, GError **error) {
  return read_file(worker, path, UP_LOSS_RULE, error);
}

UpJobSpec up_document_load_job(const char *path) {
  return (UpJobSpec){
      .run = load,
      .data = g_strdup(path),
      .free_data = g_free,
      .free_result = (GDestroyNotify)up_document_unref,
      .priority = UP_PRIORITY_URGENT,
      .time_limit = LOAD_SECONDS,
  };
}

UpSum *up_document_open_sum(UpWorker *worker, const char *path, gpointer data G_GNUC_UNUSED,
                            GError **error) {
  g_autoptr(UpDocument) document = read_file(worker, path, UP_LOSS_DETAIL, error);
  const UpSum *sum = document != NULL ? up_page_subject(up_document_current_page(document)) : NULL;

  if (sum != NULL)
    return up_sum_ref(sum);
  if (document != NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the current page has no position"));
  g_prefix_error(error, "%.200s: ", path);
  return NULL;
}
