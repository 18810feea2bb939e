/* What is open in the window: a document with its undo history, and how it is being looked at.
 *
 * Every change goes through here, and ends in the signal "changed". "notice" carries a sentence for
 * the user. Borrowed results last until the next change. It belongs to the main thread. */
#pragma once

#include "engine/document/figure-block.h"
#include "engine/document/history.h"

#include <glib-object.h>

#define UP_TYPE_WORKBENCH (up_workbench_get_type())
G_DECLARE_FINAL_TYPE(UpWorkbench, up_workbench, UP, WORKBENCH, GObject)

typedef enum {
  UP_SCENE_GALLERY, /* nothing is open, and the document is a blank one */
  UP_SCENE_DESK,
  UP_SCENE_CONCEALED, /* presenting, with the values hidden */
  UP_SCENE_REVEALED,  /* presenting */
} UpScene;

UpWorkbench *up_workbench_new(void);

/* Replaces the document and its history. NULL returns to the gallery. `path` is optional. */
void up_workbench_open(UpWorkbench *self, const UpDocument *document, const char *path);

UpScene up_workbench_scene(const UpWorkbench *self);
void up_workbench_set_scene(UpWorkbench *self, UpScene scene);
bool up_workbench_is_presenting(const UpWorkbench *self);

const UpHistory *up_workbench_history(const UpWorkbench *self);
const UpDocument *up_workbench_document(const UpWorkbench *self);

/* NULL until the document has a file. */
const char *up_workbench_path(const UpWorkbench *self);

/* The file's name, or "Untitled". */
char *up_workbench_name(const UpWorkbench *self);

void up_workbench_mark_saved(UpWorkbench *self, guint64 revision, const char *path);

/* The figure block on view, or NULL if the canvas is. */
const UpFigureBlock *up_workbench_figure(const UpWorkbench *self);

/* The sum block on the canvas. On a page that has none it is an empty one, which joins the page
 * when it is first edited; so it is too while a figure is on view, and then it makes a new page. */
const UpSumBlock *up_workbench_block(const UpWorkbench *self);

/* The index of the block on view, or the page's length while that has not joined it. */
guint up_workbench_block_index(const UpWorkbench *self);

/* The first sum or figure of the page, going round from `first`; or the page's length. */
guint up_workbench_next_block(const UpWorkbench *self, guint first);
void up_workbench_choose_block(UpWorkbench *self, guint index);

/* The selected term of the sum as edited; or NULL if the sum is empty. */
const UpPosition *up_workbench_selection(const UpWorkbench *self);

/* These two TAKE the reference, as up_history_apply() does. A block replaces the one on view if
 * that is of its kind, or an empty sum; otherwise it gets a new page. */
void up_workbench_apply(UpWorkbench *self, UpDocument *document, UpChange change);
void up_workbench_edit(UpWorkbench *self, UpBlock *block, UpChange change);

/* These make one step, and leave Play mode. From the gallery, they start a document. */
void up_workbench_set_sum(UpWorkbench *self, const UpSum *sum);
void up_workbench_add_sum(UpWorkbench *self, const UpSum *sum);
void up_workbench_replace_term(UpWorkbench *self, guint term, const UpSum *sum);

/* Adds a page after the current one, as one step. From the gallery, it starts a document. */
void up_workbench_add_page(UpWorkbench *self, const UpPage *page);

/* The same, for a game or a figure; but it turns to a figure that has a page already. */
void up_workbench_open_result(UpWorkbench *self, const UpResult *result);

/* Shows a figure of Evans and Hamkins with its title, explanation and marks, in place of a page
 * that has no words of the user's. False for any other sum or page. */
bool up_workbench_open_example(UpWorkbench *self, const UpSum *sum);

/* Gives the figure on view other settings. Only a choice is an undo step: the rest is its view. */
void up_workbench_set_settings(UpWorkbench *self, const UpSettings *settings);

void up_workbench_group(UpWorkbench *self, bool open);
void up_workbench_undo(UpWorkbench *self);
void up_workbench_redo(UpWorkbench *self);

/* The kind of cell that is painted on a grid game's boards. */
guint8 up_workbench_tool(const UpWorkbench *self, const UpRuleset *ruleset);
void up_workbench_set_tool(UpWorkbench *self, const UpRuleset *ruleset, guint8 kind);

void up_workbench_notice(UpWorkbench *self, const char *sentence);
