#include "app/charter.h"

#include "app/wording.h"
#include "widgets/figures/board-kind.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpCharter *charter;
  guint term;
  UpChartCall *call; /* reference-counted, with its positions */
  UpTask *task;
} Question;

struct _UpCharter {
  GObject parent_instance;
  UpJobs *jobs;
  UpWorkbench *workbench;
  GPtrArray *questions; /* one for each term, NULL where none is needed */
  GPtrArray *charts;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(UpCharter, up_charter, G_TYPE_OBJECT)

static void clear_call(gpointer data) {
  const UpChartCall *call = data;

  up_position_unref((UpPosition *)call->position);
  up_position_unref((UpPosition *)call->start);
}

static void release_call(gpointer call) {
  g_atomic_rc_box_release_full(call, clear_call);
}

static void question_free(gpointer data) {
  Question *question = data;

  if (question == NULL)
    return;
  up_task_abandon(&question->task);
  release_call(question->call);
  g_free(question);
}

static gpointer run(UpWorker *worker, gpointer data, GError **error G_GNUC_UNUSED) {
  const UpChartCall *call = data;

  return up_board_kind(call->position->ruleset)->chart(worker, call);
}

static void done(gpointer chart, const GError *error, gpointer data) {
  const Question *question = data;
  UpCharter *self = question->charter;

  g_bytes_unref(self->charts->pdata[question->term]);
  self->charts->pdata[question->term] = chart;
  g_signal_emit(self, changed_signal, 0);
  if (error != NULL && !g_error_matches(error, UP_ERROR, UP_ERROR_STOPPED)) {
    g_autofree char *why = up_error_sentence(error);
    g_autofree char *sentence = g_strdup_printf(_("The overlay is unknown. %s"), why);

    up_workbench_notice(self->workbench, sentence);
  }
}

static Question *ask(UpCharter *self, guint term, const UpChartCall *call) {
  Question *question = g_new(Question, 1);

  *question = (Question){self, term, g_atomic_rc_box_new(UpChartCall), NULL};
  *question->call = *call;
  up_position_ref(call->position);
  up_position_ref(call->start);

  const UpJobSpec spec = {
      .run = run,
      .data = g_atomic_rc_box_acquire(question->call),
      .free_data = release_call,
      .free_result = (GDestroyNotify)g_bytes_unref,
      .priority = UP_PRIORITY_BACKGROUND,
  };
  up_jobs_start(self->jobs, &question->task, &spec, done, question);
  return question;
}

static bool shares_charts(const UpChartCall *a, const UpChartCall *b) {
  return a->position->ruleset == b->position->ruleset &&
         up_board_kind(a->position->ruleset)->charts_by_span;
}

static bool is_same(const UpChartCall *a, const UpChartCall *b) {
  const UpBoardKind *kind = up_board_kind(a->position->ruleset);

  if (shares_charts(a, b))
    return a->look.overlays == b->look.overlays && kind->span(a) == kind->span(b);
  return a->position == b->position && a->start == b->start &&
         a->look.overlays == b->look.overlays && a->look.span == b->look.span;
}

static void follow_workbench(UpCharter *self) {
  const UpSumBlock *block = up_workbench_block(self->workbench);
  const guint n_terms = up_workbench_figure(self->workbench) == NULL ? block->sum->n_terms : 0;

  g_ptr_array_set_size(self->questions, (gint)n_terms);
  g_ptr_array_set_size(self->charts, (gint)n_terms);
  for (guint term = 0; term < n_terms; term++) {
    const UpChartCall call = up_block_chart_call(block, term);
    const Question *old = self->questions->pdata[term];

    if (old != NULL && is_same(old->call, &call))
      continue;
    if (old == NULL || call.look.overlays == 0 || !shares_charts(old->call, &call))
      g_bytes_unref(g_steal_pointer(&self->charts->pdata[term]));
    g_clear_pointer(&self->questions->pdata[term], question_free);
    if (call.look.overlays != 0)
      self->questions->pdata[term] = ask(self, term, &call);
  }
}

UpCharter *up_charter_new(UpJobs *jobs, UpWorkbench *workbench) {
  UpCharter *self = g_object_new(UP_TYPE_CHARTER, NULL);

  self->jobs = jobs;
  self->workbench = workbench;
  g_signal_connect_object(workbench, "changed", G_CALLBACK(follow_workbench), self,
                          G_CONNECT_SWAPPED);
  follow_workbench(self);
  return self;
}

GBytes *const *up_charter_get(const UpCharter *self) {
  return self->charts->len > 0 ? (GBytes *const *)self->charts->pdata : NULL;
}

bool up_charter_is_imminent(const UpCharter *self) {
  for (guint term = 0; term < self->questions->len; term++) {
    const Question *question = self->questions->pdata[term];

    if (question != NULL && question->task != NULL && !up_task_is_slow(question->task))
      return true;
  }
  return false;
}

static void up_charter_finalize(GObject *object) {
  UpCharter *self = UP_CHARTER(object);

  g_ptr_array_unref(self->questions);
  g_ptr_array_unref(self->charts);
  G_OBJECT_CLASS(up_charter_parent_class)->finalize(object);
}

static void up_charter_class_init(UpCharterClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_charter_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_CHARTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void up_charter_init(UpCharter *self) {
  self->questions = g_ptr_array_new_with_free_func(question_free);
  self->charts = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
}
