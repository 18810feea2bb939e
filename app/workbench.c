#include "app/workbench.h"

#include "app/wording.h"
#include "engine/games/examples.h"
#include "engine/rules/grid.h"
#include "widgets/figures/mates/paper.h"

#include <glib/gi18n-lib.h>

struct _UpWorkbench {
  GObject parent_instance;
  UpHistory *history;
  char *path;
  UpScene scene;
  guint page;  /* that `block` was chosen on */
  guint block; /* on the current page */
  UpBlock *blank;
  GHashTable *tools; /* from a ruleset to a kind */
};

static guint changed_signal;
static guint notice_signal;

G_DEFINE_FINAL_TYPE(UpWorkbench, up_workbench, G_TYPE_OBJECT)

UpWorkbench *up_workbench_new(void) {
  return g_object_new(UP_TYPE_WORKBENCH, NULL);
}

const UpHistory *up_workbench_history(const UpWorkbench *self) {
  return self->history;
}

const UpDocument *up_workbench_document(const UpWorkbench *self) {
  return up_history_document(self->history);
}

static const UpPage *current_page(const UpWorkbench *self) {
  return up_document_current_page(up_workbench_document(self));
}

guint up_workbench_next_block(const UpWorkbench *self, guint first) {
  const UpPage *page = current_page(self);

  for (guint step = 0; step < page->n_blocks; step++) {
    guint index = (first + step) % page->n_blocks;
    if (up_block_as_sum(page->blocks[index]) != NULL ||
        up_block_as_figure(page->blocks[index]) != NULL)
      return index;
  }
  return page->n_blocks;
}

static void changed(UpWorkbench *self) {
  bool turned = self->page != up_workbench_document(self)->current;

  self->page = up_workbench_document(self)->current;
  self->block = up_workbench_next_block(self, turned ? 0 : self->block);
  g_signal_emit(self, changed_signal, 0);
}

void up_workbench_open(UpWorkbench *self, const UpDocument *document, const char *path) {
  g_autoptr(UpDocument) blank = up_document_new_for_sum(NULL);
  g_autoptr(UpHistory) old_history = self->history;
  g_autofree char *old_path = self->path;

  self->history = up_history_new(document != NULL ? document : blank);
  self->path = g_strdup(path);
  self->scene = document != NULL ? UP_SCENE_DESK : UP_SCENE_GALLERY;
  self->page = G_MAXUINT;
  changed(self);
}

UpScene up_workbench_scene(const UpWorkbench *self) {
  return self->scene;
}

void up_workbench_set_scene(UpWorkbench *self, UpScene scene) {
  self->scene = scene;
  changed(self);
}

bool up_workbench_is_presenting(const UpWorkbench *self) {
  return self->scene == UP_SCENE_CONCEALED || self->scene == UP_SCENE_REVEALED;
}

const char *up_workbench_path(const UpWorkbench *self) {
  return self->path;
}

char *up_workbench_name(const UpWorkbench *self) {
  return self->path != NULL ? g_filename_display_basename(self->path) : g_strdup(_("Untitled"));
}

void up_workbench_mark_saved(UpWorkbench *self, guint64 revision, const char *path) {
  g_autofree char *old_path = self->path;

  self->path = g_strdup(path);
  up_history_mark_saved(self->history, revision);
  changed(self);
}

static const UpBlock *block_on_view(const UpWorkbench *self) {
  const UpPage *page = current_page(self);

  return self->block < page->n_blocks ? page->blocks[self->block] : self->blank;
}

const UpFigureBlock *up_workbench_figure(const UpWorkbench *self) {
  return up_block_as_figure(block_on_view(self));
}

const UpSumBlock *up_workbench_block(const UpWorkbench *self) {
  return up_block_as_sum(up_workbench_figure(self) != NULL ? self->blank : block_on_view(self));
}

guint up_workbench_block_index(const UpWorkbench *self) {
  return self->block;
}

void up_workbench_choose_block(UpWorkbench *self, guint index) {
  self->block = index;
  changed(self);
}

const UpPosition *up_workbench_selection(const UpWorkbench *self) {
  const UpSumBlock *block = up_workbench_block(self);

  return block->sum->n_terms > 0 ? block->sum->terms[block->selected] : NULL;
}

void up_workbench_apply(UpWorkbench *self, UpDocument *document, UpChange change) {
  if (up_history_apply(self->history, document, change))
    changed(self);
}

/* Takes the reference. */
static void add_block_page(UpWorkbench *self, UpBlock *block) {
  g_autoptr(UpBlock) taken = block;
  g_autoptr(UpPage) page = up_page_new(NULL, &taken, 1);

  up_workbench_add_page(self, page);
}

/* An example's title and explanation go with its position. */
static UpDocument *replace_block(const UpWorkbench *self, const UpBlock *block) {
  g_autoptr(UpDocument) edited =
      up_document_replace_block(up_workbench_document(self), self->page, self->block, block);
  const UpSumBlock *after = up_block_as_sum(block);
  const bool keeps_sum = after != NULL && after->sum == up_workbench_block(self)->sum;

  if (keeps_sum)
    return g_steal_pointer(&edited);

  g_autoptr(UpDocument) untitled = up_is_example_title(current_page(self)->title)
                                       ? up_document_set_title(edited, self->page, NULL)
                                       : up_document_ref(edited);
  return up_paper_is_explanation(current_page(self)->blocks[0])
             ? up_document_remove_block(untitled, self->page, 0)
             : g_steal_pointer(&untitled);
}

void up_workbench_edit(UpWorkbench *self, UpBlock *block, UpChange change) {
  g_autoptr(UpBlock) taken = block;
  const UpDocument *document = up_workbench_document(self);

  if (taken == &up_workbench_block(self)->block)
    return;
  bool vacant = up_workbench_figure(self) == NULL && up_workbench_block(self)->sum->n_terms == 0 &&
                self->scene != UP_SCENE_GALLERY;
  if (taken->kind != block_on_view(self)->kind && !vacant) {
    add_block_page(self, g_steal_pointer(&taken));
    return;
  }
  up_workbench_apply(self,
                     self->block < current_page(self)->n_blocks
                         ? replace_block(self, taken)
                         : up_document_insert_block(document, self->page, self->block, taken),
                     change);
}

void up_workbench_add_page(UpWorkbench *self, const UpPage *page) {
  const UpDocument *document = up_workbench_document(self);

  if (self->scene != UP_SCENE_GALLERY) {
    up_workbench_apply(self, up_document_insert_page(document, document->current + 1, page),
                       UP_CHANGE_STEP);
    return;
  }

  g_autoptr(UpDocument) started = up_document_new((UpPage *const *)&page, 1, 0);
  up_workbench_open(self, started, NULL);
}

/* The page that holds this figure alone, or the number of pages. */
static guint find_figure(const UpDocument *document, const UpResult *figure) {
  g_autofree char *text = figure->kind == UP_RESULT_FIGURE ? up_result_short_text(figure) : NULL;

  for (guint i = 0; text != NULL && i < document->n_pages; i++) {
    const UpFigureBlock *block = up_block_as_figure(document->pages[i]->blocks[0]);
    g_autofree char *other = block != NULL ? up_result_short_text(block->figure) : NULL;
    if (g_strcmp0(text, other) == 0)
      return i;
  }
  return document->n_pages;
}

void up_workbench_open_result(UpWorkbench *self, const UpResult *result) {
  const UpDocument *document = up_workbench_document(self);
  guint page = find_figure(document, result);

  if (page < document->n_pages)
    up_workbench_apply(self, up_document_turn_to(document, page), UP_CHANGE_VIEW);
  else
    add_block_page(self, up_block_new_for_result(result));
}

static bool has_own_words(const UpPage *page) {
  return (*page->title != '\0' && !up_is_example_title(page->title)) ||
         page->n_blocks > 1U + (page->n_blocks > 0 && up_paper_is_explanation(page->blocks[0]));
}

bool up_workbench_open_example(UpWorkbench *self, const UpSum *sum) {
  const UpPosition *position = up_sum_chess(sum);
  const UpPaperEntry *entry = position != NULL ? up_paper_entry_of(position) : NULL;
  const bool gets_page = self->scene == UP_SCENE_GALLERY || up_workbench_figure(self) != NULL;

  if (entry == NULL ||
      (!gets_page && (has_own_words(current_page(self)) || block_on_view(self) == self->blank)))
    return false;

  g_autoptr(UpPage) page = up_paper_page_new(entry, position, false);
  if (gets_page) {
    up_workbench_add_page(self, page);
    return true;
  }

  g_autoptr(UpDocument) both =
      up_document_insert_page(up_workbench_document(self), self->page, page);
  up_workbench_apply(self, up_document_remove_page(both, self->page + 1), UP_CHANGE_STEP);
  return true;
}

void up_workbench_set_settings(UpWorkbench *self, const UpSettings *settings) {
  const UpFigureBlock *block = up_workbench_figure(self);
  bool chose = !g_strv_equal((const char *const *)settings->choices,
                             (const char *const *)block->settings->choices);

  if (!up_settings_equal(settings, block->settings))
    up_workbench_edit(self, up_figure_block_new(block->figure, settings),
                      chose ? UP_CHANGE_STEP : UP_CHANGE_VIEW);
}

/* A sum that is new as a whole is seen through no earlier camera. */
static void put_sum(UpWorkbench *self, const UpSum *sum, guint selected, bool is_new) {
  if (self->scene == UP_SCENE_GALLERY) {
    add_block_page(self, up_sum_block_new(sum));
    return;
  }

  g_autoptr(UpBlock) editing = up_sum_block_set_mode(up_workbench_block(self), UP_MODE_EDIT);
  g_autoptr(UpBlock) filled = up_sum_block_set_sum(up_block_as_sum(editing), sum);
  g_autoptr(UpBlock) framed = is_new
                                  ? up_sum_block_set_camera(up_block_as_sum(filled), &(UpCamera){0})
                                  : up_block_ref(filled);
  up_workbench_edit(self, up_sum_block_select(up_block_as_sum(framed), selected), UP_CHANGE_STEP);
}

void up_workbench_set_sum(UpWorkbench *self, const UpSum *sum) {
  put_sum(self, sum, 0, true);
}

void up_workbench_add_sum(UpWorkbench *self, const UpSum *sum) {
  const UpSum *before = up_workbench_block(self)->sum;
  g_autoptr(UpSum) after = up_sum_add(before, sum);

  put_sum(self, after, before->n_terms, false);
}

void up_workbench_replace_term(UpWorkbench *self, guint term, const UpSum *sum) {
  const UpSum *old = up_workbench_block(self)->sum;
  g_autoptr(UpSum) before = up_sum_new(old->terms, term);
  g_autoptr(UpSum) after = up_sum_new(old->terms + term + 1, old->n_terms - term - 1);
  g_autoptr(UpSum) head = up_sum_add(before, sum);
  g_autoptr(UpSum) whole = up_sum_add(head, after);

  put_sum(self, whole, term, false);
}

void up_workbench_group(UpWorkbench *self, bool open) {
  if (open)
    up_history_begin_group(self->history);
  else
    up_history_end_group(self->history);
}

void up_workbench_undo(UpWorkbench *self) {
  if (up_history_undo(self->history))
    changed(self);
}

void up_workbench_redo(UpWorkbench *self) {
  if (up_history_redo(self->history))
    changed(self);
}

guint8 up_workbench_tool(const UpWorkbench *self, const UpRuleset *ruleset) {
  gpointer kind;

  return g_hash_table_lookup_extended(self->tools, ruleset, NULL, &kind) ? GPOINTER_TO_UINT(kind)
         : ruleset->grid != NULL                                         ? ruleset->grid->first_tool
                                                                         : 0;
}

void up_workbench_set_tool(UpWorkbench *self, const UpRuleset *ruleset, guint8 kind) {
  g_hash_table_insert(self->tools, (gpointer)ruleset, GUINT_TO_POINTER(kind));
  changed(self);
}

void up_workbench_notice(UpWorkbench *self, const char *sentence) {
  g_signal_emit(self, notice_signal, 0, sentence);
}

static void up_workbench_finalize(GObject *object) {
  UpWorkbench *self = UP_WORKBENCH(object);

  up_history_free(self->history);
  up_block_unref(self->blank);
  g_hash_table_unref(self->tools);
  g_free(self->path);
  G_OBJECT_CLASS(up_workbench_parent_class)->finalize(object);
}

static void up_workbench_class_init(UpWorkbenchClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_workbench_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  notice_signal = g_signal_new("notice", UP_TYPE_WORKBENCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void up_workbench_init(UpWorkbench *self) {
  self->blank = up_sum_block_new(NULL);
  self->tools = g_hash_table_new(NULL, NULL);
  up_workbench_open(self, NULL, NULL);
}
