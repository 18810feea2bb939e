/* What figures need from the engine, computed inside a job and independent of the store.
 *
 * Facts are immutable and reference-counted, so any thread may read them. When a budget ends, the
 * job ends as unknown: draw the figure without its facts, and it shows no values. */
#pragma once

#include "engine/document/document.h"
#include "engine/language/maths.h"
#include "engine/values/analysis.h"

typedef enum {
  UP_NEED_TERMS = 1 << 0,   /* the value of each term */
  UP_NEED_REGIONS = 1 << 1, /* the value of each region of each grid */
  UP_NEED_TOTAL = 1 << 2,   /* the value and the analysis of the sum */
  UP_NEED_MISERE = 1 << 3,  /* alone: the outcome if the last to move loses, and no values */
} UpNeeds;

/* The value of a position or a sum. Both fields are NULL if it was not asked for. */
typedef struct {
  UpForm *form;
  char *nimber; /* instead of a form: the digits of a Grundy value beyond the largest nimber */
} UpWorth;

typedef struct {
  UpWorth worth;
  guint n_regions;
  UpForm **regions; /* in the order of up_grid_regions() */
} UpTermFacts;

typedef struct {
  UpWorth worth;
  UpOutcome outcome; /* set with `worth`, or with `is_misere` */
  bool is_misere;
  UpAnalysis *analysis; /* set with `worth.form` */
  guint n_terms;
  UpTermFacts *terms[];
} UpSumFacts;

/* `needs` is of UpNeeds. None of these returns NULL. */
UpTermFacts *up_term_facts_compute(UpWorker *worker, const UpPosition *position, guint needs);
UpSumFacts *up_sum_facts_compute(UpWorker *worker, const UpSum *sum, guint needs);

UpTermFacts *up_term_facts_ref(const UpTermFacts *facts);
void up_term_facts_unref(UpTermFacts *facts);
void up_sum_facts_unref(UpSumFacts *facts);

static inline bool up_worth_is_known(const UpWorth *worth) {
  return worth->form != NULL || worth->nimber != NULL;
}

/* A worth that is known, as mathematics of about `limit` characters at most. */
UpMaths *up_worth_maths(const UpWorth *worth, guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpTermFacts, up_term_facts_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpSumFacts, up_sum_facts_unref)
