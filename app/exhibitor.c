#include "app/exhibitor.h"

#include "engine/document/text-block.h"
#include "widgets/exhibit/exhibit-view.h"

#include <glib/gi18n-lib.h>

/* An animation slows down for a short figure, so that its sentences can be read. */
enum {
  ANIMATION_MS = 20000,
  SHORTEST_STEP_MS = 60,
  LONGEST_STEP_MS = 1500,
};

struct _UpExhibitor {
  GObject parent_instance;
  UpJobs *jobs;
  UpWorkbench *workbench;

  UpResult *figure;
  UpSettings *wanted; /* the page's */
  UpSettings *asked;  /* of the running task, or of the last answer */
  UpTask *task;
  bool slow;
  UpExhibit *exhibit;
  GError *error;

  guint animation; /* its source, or 0 */
  guint animated_step;

  UpBlock *challenge; /* the words on the page of the last game that an offer opened */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(UpExhibitor, up_exhibitor, G_TYPE_OBJECT)

static void follow(UpExhibitor *self);

static void answered(gpointer exhibit, const GError *error, gpointer data) {
  UpExhibitor *self = data;

  if (exhibit != NULL) {
    g_clear_pointer(&self->exhibit, up_exhibit_unref);
    self->exhibit = exhibit;
  } else {
    self->error = g_error_copy(error);
  }
  follow(self);
  g_signal_emit(self, changed_signal, 0);
}

static void ask(UpExhibitor *self) {
  g_autoptr(UpSettings) old = self->asked;
  UpJobSpec spec = up_exhibit_job(self->figure, self->wanted, self->exhibit);

  self->asked = up_settings_ref(self->wanted);
  g_clear_error(&self->error);
  up_jobs_start(self->jobs, &self->task, &spec, answered, self);
}

static void forget(UpExhibitor *self) {
  g_clear_handle_id(&self->animation, g_source_remove);
  up_task_abandon(&self->task);
  g_clear_pointer(&self->figure, up_result_unref);
  g_clear_pointer(&self->wanted, up_settings_unref);
  g_clear_pointer(&self->asked, up_settings_unref);
  g_clear_pointer(&self->exhibit, up_exhibit_unref);
  g_clear_error(&self->error);
}

/* A quick task is left to finish, or a slider that keeps moving would never be answered. */
static void follow(UpExhibitor *self) {
  const UpFigureBlock *block = up_workbench_figure(self->workbench);

  if (block == NULL || block->figure != self->figure)
    forget(self);
  if (block == NULL)
    return;

  g_autoptr(UpSettings) old = self->wanted;
  self->wanted = up_settings_ref(block->settings);
  if (self->figure == NULL) {
    self->figure = up_result_ref(block->figure);
    ask(self);
  } else if (!up_settings_equal(self->wanted, self->asked) &&
             (self->task == NULL || up_task_is_slow(self->task))) {
    ask(self);
  }
}

static void follow_progress(UpExhibitor *self) {
  bool was_slow = self->slow;

  follow(self);
  self->slow = up_task_is_slow(self->task);
  if (self->slow != was_slow)
    g_signal_emit(self, changed_signal, 0);
}

UpExhibitor *up_exhibitor_new(UpJobs *jobs, UpWorkbench *workbench) {
  UpExhibitor *self = g_object_new(UP_TYPE_EXHIBITOR, NULL);

  self->jobs = g_object_ref(jobs);
  self->workbench = g_object_ref(workbench);
  g_signal_connect_object(workbench, "changed", G_CALLBACK(follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(jobs, "progress", G_CALLBACK(follow_progress), self, G_CONNECT_SWAPPED);
  return self;
}

UpShowing up_exhibitor_get(const UpExhibitor *self) {
  UpShowing showing = {self->exhibit,      self->error,
                       self->task != NULL, up_task_is_slow(self->task),
                       .n_steps = 1,       .animating = self->animation != 0};

  if (self->exhibit != NULL) {
    const UpSettings *wanted = self->wanted;
    bool ahead =
        (showing.pending || self->error != NULL) && wanted->has_step && wanted->dial == NULL;

    showing.n_steps = self->exhibit->n_steps;
    showing.step = ahead ? MIN(wanted->step, showing.n_steps - 1) : up_exhibit_step(self->exhibit);
  }
  return showing;
}

void up_exhibitor_go_to(UpExhibitor *self, guint step) {
  g_autoptr(UpSettings) settings =
      up_settings_for_step(self->wanted, MIN(step, self->exhibit->n_steps - 1));

  up_workbench_set_settings(self->workbench, settings);
}

static gboolean animate_step(gpointer data) {
  UpExhibitor *self = data;
  const UpShowing showing = up_exhibitor_get(self);

  if (showing.pending)
    return G_SOURCE_CONTINUE;

  const bool is_undisturbed = showing.error == NULL && showing.step == self->animated_step;
  if (is_undisturbed)
    up_exhibitor_go_to(self, ++self->animated_step);
  if (is_undisturbed && self->animated_step + 1 < showing.n_steps)
    return G_SOURCE_CONTINUE;
  self->animation = 0;
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

void up_exhibitor_animate(UpExhibitor *self, bool on) {
  const UpShowing showing = up_exhibitor_get(self);

  g_clear_handle_id(&self->animation, g_source_remove);
  if (on && showing.n_steps > 1) {
    self->animated_step = showing.step + 1 < showing.n_steps ? showing.step : 0;
    up_exhibitor_go_to(self, self->animated_step);
    self->animation =
        g_timeout_add(CLAMP(ANIMATION_MS / showing.n_steps, SHORTEST_STEP_MS, LONGEST_STEP_MS),
                      animate_step, self);
  }
  g_signal_emit(self, changed_signal, 0);
}

static UpBlock *block_for(const UpOffer *offer) {
  if (offer->opened->kind == UP_RESULT_FIGURE)
    return up_figure_block_new(offer->opened, offer->settings);

  g_autoptr(UpBlock) block = up_sum_block_new(offer->opened->sum);
  if (!offer->play)
    return g_steal_pointer(&block);

  UpSumBlock state = *up_block_as_sum(block);
  state.mode = UP_MODE_PLAY;
  state.first = offer->first;
  state.players[offer->user] = UP_PLAYER_HUMAN;
  state.players[up_opponent(offer->user)] = UP_PLAYER_COMPUTER;
  state.play = NULL;
  return up_sum_block_from_state(&state);
}

static UpPage *page_for(const UpOffer *offer) {
  g_autofree char *words = offer->challenge != NULL ? up_maths_label(offer->challenge) : NULL;
  g_autoptr(UpBlock) text = words != NULL ? up_text_block_new(words) : NULL;
  g_autoptr(UpBlock) block = block_for(offer);
  UpBlock *const blocks[] = {text, block};

  return up_page_new(offer->heading != NULL ? _(offer->heading) : NULL,
                     text != NULL ? blocks : &block, text != NULL ? 2 : 1);
}

void up_exhibitor_accept(UpExhibitor *self, const UpOffer *offer) {
  if (offer->opened == NULL) {
    up_workbench_set_settings(self->workbench, offer->settings);
  } else if (offer->opened->kind == UP_RESULT_FIGURE && offer->settings == NULL) {
    up_workbench_open_result(self->workbench, offer->opened);
  } else {
    g_autoptr(UpPage) page = offer->page != NULL ? up_page_ref(offer->page) : page_for(offer);

    if (offer->challenge != NULL) {
      g_clear_pointer(&self->challenge, up_block_unref);
      self->challenge = up_block_ref(page->blocks[0]);
    }
    up_workbench_add_page(self->workbench, page);
  }
}

bool up_exhibitor_is_aside(const UpExhibitor *self) {
  const UpDocument *document = up_workbench_document(self->workbench);

  return up_document_current_page(document)->blocks[0] == self->challenge &&
         document->current > 0 &&
         up_block_as_figure(document->pages[document->current - 1]->blocks[0]) != NULL;
}

void up_exhibitor_retry(UpExhibitor *self) {
  ask(self);
  g_signal_emit(self, changed_signal, 0);
}

static void up_exhibitor_finalize(GObject *object) {
  UpExhibitor *self = UP_EXHIBITOR(object);

  forget(self);
  g_clear_pointer(&self->challenge, up_block_unref);
  g_object_unref(self->workbench);
  g_object_unref(self->jobs);
  G_OBJECT_CLASS(up_exhibitor_parent_class)->finalize(object);
}

static void up_exhibitor_class_init(UpExhibitorClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_exhibitor_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_EXHIBITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void up_exhibitor_init(UpExhibitor *self G_GNUC_UNUSED) {
}
