/* All that the figure of a page needs from the engine. It is immutable and reference-counted, so
 * any thread may read it. */
#pragma once

#include "widgets/figures/exhibit.h"
#include "widgets/figures/facts.h"

enum {
  UP_MOST_STEPS_ON_PAPER = 120
};

/* Which steps of a figure are wanted. */
typedef enum {
  UP_STEPS_ON_VIEW,
  UP_STEPS_ALL,
  UP_STEPS_FITTING, /* all of an argument that was not stepped into, unless they are too many */
} UpSteps;

typedef struct {
  bool values; /* of sums */
  UpSteps steps;
} UpPageNeeds;

/* All are NULL for a block that needs nothing. */
typedef struct {
  UpSumFacts *sum;
  GPtrArray *charts;   /* as from up_block_charts() */
  GPtrArray *exhibits; /* of UpExhibit: one for each step that is wanted */
} UpBlockFacts;

typedef struct {
  guint n_blocks;
  UpBlockFacts blocks[];
} UpPageFacts;

/* Sums are taken as they are on view. Fails if a figure cannot be shown. */
UpPageFacts *up_page_facts_compute(UpWorker *worker, const UpPage *page, UpPageNeeds needs,
                                   GError **error);

/* The same page's facts with the values of its sums, and the exhibits of `bare`. Never NULL. */
UpPageFacts *up_page_facts_add_values(UpWorker *worker, const UpPage *page,
                                      const UpPageFacts *bare);

/* A job, for up_engine_start() or up_engine_run(), whose result is a page's facts. The job owns
 * what the spec points to, so start it exactly once. */
UpJobSpec up_page_facts_job(const UpPage *page, UpPageNeeds needs);

UpPageFacts *up_page_facts_ref(const UpPageFacts *facts);
void up_page_facts_unref(UpPageFacts *facts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPageFacts, up_page_facts_unref)
