#include "app/appraiser.h"

#include "engine/explain/chess/survey.h"
#include "engine/rules/sudden.h"
#include "engine/rules/transfinite.h"
#include "engine/search/misere/misere.h"
#include "engine/search/solve.h"

/* The question of one position's value, asked once however often the position occurs. */
typedef struct {
  UpAppraiser *appraiser;
  UpPosition *position;
  UpTermFacts *facts;
  UpTask *task;
} Term;

typedef struct {
  UpOutcome outcome;
  char *basis;
} Verdict;

struct _UpAppraiser {
  GObject parent_instance;
  UpJobs *jobs;
  UpWorkbench *workbench;

  UpSum *sum;
  bool regions;
  bool is_misere;    /* then the outcome is the only question */
  GHashTable *terms; /* from a position to its Term */
  GPtrArray *facts;  /* of the sum's terms in order, borrowed from `terms` */
  guint announcement;

  UpTask *total_task;
  bool was_slow; /* as last announced */
  UpSumFacts *total;
  GError *error;

  UpTask *outcome_task;
  Verdict *verdict;
  GError *outcome_error;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE(UpAppraiser, up_appraiser, G_TYPE_OBJECT)

static gpointer run_term(UpWorker *worker, gpointer position, GError **error G_GNUC_UNUSED) {
  return up_term_facts_compute(worker, position, UP_NEED_TERMS);
}

static gpointer run_regions(UpWorker *worker, gpointer position, GError **error G_GNUC_UNUSED) {
  return up_term_facts_compute(worker, position, UP_NEED_TERMS | UP_NEED_REGIONS);
}

static gpointer run_total(UpWorker *worker, gpointer sum, GError **error G_GNUC_UNUSED) {
  return up_sum_facts_compute(worker, sum, UP_NEED_TOTAL);
}

static void verdict_free(gpointer data) {
  Verdict *verdict = data;

  g_free(verdict->basis);
  g_free(verdict);
}

static gpointer run_outcome(UpWorker *worker, gpointer sum, GError **error G_GNUC_UNUSED) {
  Verdict *verdict = g_new0(Verdict, 1);

  verdict->outcome = up_solve_outcome_with_basis(worker, sum, &verdict->basis);
  return verdict;
}

static gpointer run_misere(UpWorker *worker, gpointer sum, GError **error G_GNUC_UNUSED) {
  return g_memdup2(&(Verdict){up_misere_outcome(worker, sum), NULL}, sizeof(Verdict));
}

static Term *term_at(const UpAppraiser *self, guint index) {
  return g_hash_table_lookup(self->terms, self->sum->terms[index]);
}

static void gather_facts(UpAppraiser *self) {
  g_ptr_array_set_size(self->facts, 0);
  for (guint i = 0; i < self->sum->n_terms; i++)
    g_ptr_array_add(self->facts, term_at(self, i)->facts);
}

static gboolean emit_changed(gpointer data) {
  UpAppraiser *self = data;

  self->announcement = 0;
  self->was_slow = up_task_is_slow(self->total_task);
  gather_facts(self);
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* Once for all the answers that are ready, and before the next frame. */
static void announce(UpAppraiser *self) {
  if (self->announcement == 0)
    self->announcement = g_idle_add_full(G_PRIORITY_DEFAULT, emit_changed, self, NULL);
}

static void total_done(gpointer result, const GError *error, gpointer data) {
  UpAppraiser *self = data;

  self->total = result;
  self->error = error != NULL ? g_error_copy(error) : NULL;
  if (result != NULL)
    up_task_abandon(&self->outcome_task);
  /* Where the value is too large to write down, or out of reach, or lacking, the sum may still have
   * a winner that is easy to find. */
  else if (g_error_matches(error, UP_ERROR, UP_ERROR_LIMIT) ||
           g_error_matches(error, UP_ERROR, UP_ERROR_REACH) ||
           (g_error_matches(error, UP_ERROR, UP_ERROR_NO_VALUE) && up_sum_fault(self->sum) == NULL))
    up_appraiser_seek_outcome(self);
  announce(self);
}

static void term_done(gpointer result, const GError *error, gpointer data) {
  Term *term = data;
  UpAppraiser *self = term->appraiser;

  term->facts = result;
  /* The total would only run out of memory in the same search. */
  if (g_error_matches(error, UP_ERROR, UP_ERROR_MEMORY) && self->total_task != NULL) {
    up_task_abandon(&self->total_task);
    total_done(NULL, error, self);
  }
  announce(self);
}

static void outcome_done(gpointer result, const GError *error, gpointer data) {
  UpAppraiser *self = data;

  self->verdict = result;
  self->outcome_error = error != NULL ? g_error_copy(error) : NULL;
  announce(self);
}

static void term_free(gpointer data) {
  Term *term = data;

  up_task_abandon(&term->task);
  g_clear_pointer(&term->facts, up_term_facts_unref);
  up_position_unref(term->position);
  g_free(term);
}

/* Values that take long yield to the things that the user asked for by name. */
static void ask_term(UpAppraiser *self, Term *term) {
  UpJobSpec spec = {
      .run = self->regions ? run_regions : run_term,
      .data = up_position_ref(term->position),
      .free_data = (GDestroyNotify)up_position_unref,
      .free_result = (GDestroyNotify)up_term_facts_unref,
      .priority = UP_PRIORITY_BACKGROUND,
  };

  up_jobs_start(self->jobs, &term->task, &spec, term_done, term);
}

static void ask_unknowns(UpAppraiser *self) {
  if (up_sum_chess(self->sum) != NULL)
    return;
  if (self->is_misere) {
    up_appraiser_seek_outcome(self);
    return;
  }
  /* On an endless board the winner is often known at once, and the value never. */
  if (up_sum_is_transfinite(self->sum))
    up_appraiser_seek_outcome(self);
  for (guint i = 0; i < self->sum->n_terms; i++) {
    Term *term = term_at(self, i);
    if (term->facts == NULL && term->task == NULL)
      ask_term(self, term);
  }

  if (self->total == NULL && self->total_task == NULL) {
    UpJobSpec spec = {
        .run = run_total,
        .data = up_sum_ref(self->sum),
        .free_data = (GDestroyNotify)up_sum_unref,
        .free_result = (GDestroyNotify)up_sum_facts_unref,
        .priority = UP_PRIORITY_BACKGROUND,
    };
    g_clear_error(&self->error);
    up_jobs_start(self->jobs, &self->total_task, &spec, total_done, self);
  }
}

static void forget_total(UpAppraiser *self) {
  up_task_abandon(&self->total_task);
  up_task_abandon(&self->outcome_task);
  g_clear_pointer(&self->total, up_sum_facts_unref);
  g_clear_pointer(&self->verdict, verdict_free);
  g_clear_error(&self->error);
  self->was_slow = false;
  g_clear_error(&self->outcome_error);
  g_clear_pointer(&self->sum, up_sum_unref);
}

/* Keeps the terms that are still in the sum. */
static void renew_terms(UpAppraiser *self) {
  g_autoptr(GHashTable) old = self->terms;

  self->terms = g_hash_table_new_full(NULL, NULL, NULL, term_free);
  for (guint i = 0; i < self->sum->n_terms; i++) {
    UpPosition *position = self->sum->terms[i];
    gpointer term;
    if (term_at(self, i) != NULL)
      continue;
    if (!g_hash_table_steal_extended(old, position, NULL, &term))
      term = g_memdup2(&(Term){self, up_position_ref(position), NULL, NULL}, sizeof(Term));
    g_hash_table_insert(self->terms, position, term);
  }
  gather_facts(self);
}

static void follow_workbench(UpAppraiser *self) {
  const UpSumBlock *block = up_workbench_block(self->workbench);
  const UpSum *sum = up_sum_block_shown(block);
  bool regions = (block->view & UP_VIEW_REGIONS) != 0;

  if (sum == self->sum && regions == self->regions && block->is_misere == self->is_misere)
    return;
  if (sum != self->sum || block->is_misere != self->is_misere) {
    forget_total(self);
    self->sum = up_sum_ref(sum);
  }
  if ((regions && !self->regions) || block->is_misere != self->is_misere)
    g_hash_table_remove_all(self->terms);
  self->regions = regions;
  self->is_misere = block->is_misere;
  renew_terms(self);
  ask_unknowns(self);
}

static void follow_jobs(UpAppraiser *self) {
  if (self->was_slow != up_task_is_slow(self->total_task))
    announce(self);
}

UpAppraiser *up_appraiser_new(UpJobs *jobs, UpWorkbench *workbench) {
  UpAppraiser *self = g_object_new(UP_TYPE_APPRAISER, NULL);

  self->jobs = jobs;
  self->workbench = workbench;
  g_signal_connect_object(workbench, "changed", G_CALLBACK(follow_workbench), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(jobs, "progress", G_CALLBACK(follow_jobs), self, G_CONNECT_SWAPPED);
  follow_workbench(self);
  return self;
}

UpAppraisal up_appraiser_get(const UpAppraiser *self) {
  UpAppraisal appraisal = {
      .terms = (UpTermFacts *const *)self->facts->pdata,
      .total = self->total,
      .error = self->error,
      .retriable = self->error != NULL && up_error_is_passing(self->error),
      .pending = self->total_task != NULL || self->announcement != 0,
      .slow = up_task_is_slow(self->total_task),
      .outcome_error = self->outcome_error,
      .seeking_outcome = self->outcome_task != NULL,
  };

  if (self->total != NULL) {
    appraisal.outcome = &self->total->outcome;
    appraisal.basis = self->total->worth.basis;
  } else if (self->verdict != NULL) {
    appraisal.outcome = &self->verdict->outcome;
    appraisal.basis = self->verdict->basis;
  }
  for (guint i = 0; i < self->sum->n_terms && !appraisal.pending; i++)
    appraisal.pending = term_at(self, i)->task != NULL;
  return appraisal;
}

void up_appraiser_retry(UpAppraiser *self) {
  g_clear_error(&self->outcome_error);
  ask_unknowns(self);
  announce(self);
}

void up_appraiser_seek_outcome(UpAppraiser *self) {
  if (up_appraiser_get(self).outcome != NULL || self->outcome_task != NULL)
    return;

  UpJobSpec spec = {
      .run = self->is_misere ? run_misere : run_outcome,
      .data = up_sum_ref(self->sum),
      .free_data = (GDestroyNotify)up_sum_unref,
      .free_result = verdict_free,
      .priority = self->is_misere ? UP_PRIORITY_BACKGROUND : UP_PRIORITY_NORMAL,
  };
  g_clear_error(&self->outcome_error);
  up_jobs_start(self->jobs, &self->outcome_task, &spec, outcome_done, self);
  announce(self);
}

static void up_appraiser_finalize(GObject *object) {
  UpAppraiser *self = UP_APPRAISER(object);

  forget_total(self);
  g_clear_handle_id(&self->announcement, g_source_remove);
  g_hash_table_unref(self->terms);
  g_ptr_array_unref(self->facts);
  G_OBJECT_CLASS(up_appraiser_parent_class)->finalize(object);
}

static void up_appraiser_class_init(UpAppraiserClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = up_appraiser_finalize;
  changed_signal = g_signal_new("changed", UP_TYPE_APPRAISER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void up_appraiser_init(UpAppraiser *self) {
  self->terms = g_hash_table_new_full(NULL, NULL, NULL, term_free);
  self->facts = g_ptr_array_new();
}
