#include "engine/document/history.h"

/* States that differ only by UP_CHANGE_VIEW have the same revision. */
typedef struct {
  UpDocument *document;
  guint64 revision;
} State;

/* Both ends are kept, because the view may change between one step and the next. */
typedef struct {
  State before;
  State after;
} Step;

struct UpHistory {
  State present;
  GArray *steps; /* of Step */
  guint n_done;  /* the steps beyond these can be redone */
  guint64 last_revision;
  guint64 saved_revision;
  bool grouping;
  bool group_has_step;
};

static void state_set(State *state, State value) {
  UpDocument *old = state->document;

  *state = (State){up_document_ref(value.document), value.revision};
  if (old != NULL)
    up_document_unref(old);
}

static void step_clear(gpointer data) {
  Step *step = data;

  up_document_unref(step->before.document);
  up_document_unref(step->after.document);
}

UpHistory *up_history_new(const UpDocument *document) {
  UpHistory *history = g_new0(UpHistory, 1);

  history->present.document = up_document_ref(document);
  history->steps = g_array_new(false, true, sizeof(Step));
  g_array_set_clear_func(history->steps, step_clear);
  return history;
}

void up_history_free(UpHistory *history) {
  up_document_unref(history->present.document);
  g_array_unref(history->steps);
  g_free(history);
}

const UpDocument *up_history_document(const UpHistory *history) {
  return history->present.document;
}

static Step *last_done(const UpHistory *history) {
  return &g_array_index(history->steps, Step, history->n_done - 1);
}

static void record(UpHistory *history, State after, UpChange change) {
  g_array_set_size(history->steps, history->n_done);
  if (change == UP_CHANGE_STEP && !history->group_has_step) {
    g_array_set_size(history->steps, ++history->n_done);
    state_set(&last_done(history)->before, history->present);
    history->group_has_step = history->grouping;
  }
  if (history->n_done > 0)
    state_set(&last_done(history)->after, after);
}

bool up_history_apply(UpHistory *history, UpDocument *document, UpChange change) {
  g_autoptr(UpDocument) taken = document;
  State after = {taken, history->present.revision};

  if (taken == history->present.document)
    return false;
  if (change != UP_CHANGE_VIEW) {
    after.revision = ++history->last_revision;
    record(history, after, change);
  }
  state_set(&history->present, after);
  return true;
}

void up_history_begin_group(UpHistory *history) {
  history->grouping = true;
  history->group_has_step = false;
}

void up_history_end_group(UpHistory *history) {
  history->grouping = false;
  history->group_has_step = false;
}

bool up_history_can_undo(const UpHistory *history) {
  return history->n_done > 0;
}

bool up_history_can_redo(const UpHistory *history) {
  return history->n_done < history->steps->len;
}

bool up_history_undo(UpHistory *history) {
  if (!up_history_can_undo(history))
    return false;

  state_set(&history->present, last_done(history)->before);
  history->n_done--;
  history->group_has_step = false;
  return true;
}

bool up_history_redo(UpHistory *history) {
  if (!up_history_can_redo(history))
    return false;

  history->n_done++;
  state_set(&history->present, last_done(history)->after);
  history->group_has_step = false;
  return true;
}

guint64 up_history_revision(const UpHistory *history) {
  return history->present.revision;
}

void up_history_mark_saved(UpHistory *history, guint64 revision) {
  history->saved_revision = revision;
}

bool up_history_is_modified(const UpHistory *history) {
  return history->present.revision != history->saved_revision;
}
