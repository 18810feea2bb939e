/* Undo and redo: the successive states of one document, and which of them was saved.
 *
 * A history is mutable, and belongs to one thread. */
#pragma once

#include "engine/document/document.h"

typedef struct UpHistory UpHistory;

typedef enum {
  UP_CHANGE_STEP,  /* an undo step of its own */
  UP_CHANGE_MERGE, /* part of the step before it, as the computer's reply is of the user's move */
  UP_CHANGE_VIEW,  /* saved, but neither a step nor unsaved work: turning a page, selecting */
} UpChange;

/* Takes a new reference to the document, which counts as saved. */
UpHistory *up_history_new(const UpDocument *document);
void up_history_free(UpHistory *history);

/* Borrowed until the history next changes. */
const UpDocument *up_history_document(const UpHistory *history);

/* Makes `document` the present state, and TAKES the caller's reference, so that an edit is one
 * expression. False if it was the present state already. All but UP_CHANGE_VIEW forget what could
 * be redone. */
bool up_history_apply(UpHistory *history, UpDocument *document, UpChange change);

/* The steps between these two become one, as in a drag. They do not nest, and ending is harmless
 * when nothing has begun. After an undo or a redo, the rest of the group is a new step. */
void up_history_begin_group(UpHistory *history);
void up_history_end_group(UpHistory *history);

bool up_history_can_undo(const UpHistory *history);
bool up_history_can_redo(const UpHistory *history);

/* Both return to the page on which the step was made. False if there is no such step. */
bool up_history_undo(UpHistory *history);
bool up_history_redo(UpHistory *history);

/* Names the present state. Take it together with the document that is to be saved, and hand it to
 * up_history_mark_saved() once that has been written. */
guint64 up_history_revision(const UpHistory *history);
void up_history_mark_saved(UpHistory *history, guint64 revision);

/* False again when undo or redo comes back to the saved state. */
bool up_history_is_modified(const UpHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpHistory, up_history_free)
