/* What figures need from the engine, computed inside a job and independent of the store.
 *
 * Facts are immutable and reference-counted, so any thread may read them. When a budget ends, the
 * job ends as unknown: draw the figure without its facts, and it shows no values. */
#pragma once

#include "engine/document/document.h"
#include "engine/language/maths.h"
#include "engine/ordinals/ordinal.h"
#include "engine/values/analysis.h"

typedef enum {
  UP_NEED_TERMS = 1 << 0,   /* the value of each term */
  UP_NEED_REGIONS = 1 << 1, /* the value of each region of each grid */
  UP_NEED_TOTAL = 1 << 2,   /* the value and the analysis of the sum */
  UP_NEED_MISERE = 1 << 3,  /* alone: the outcome if the last to move loses, and no values */
  /* With the total: where there is none, the reason and the outcome, and not a halt. */
  UP_NEED_REASON = 1 << 4,
  UP_NEED_KEY_MOVES = 1 << 5, /* each side's winning moves */
} UpNeeds;

enum {
  UP_MOST_KEY_MOVES = 1000
};

/* The value of a position or a sum. All fields are NULL if it was not asked for. */
typedef struct {
  UpForm *form;
  UpOrdinal *nimber;     /* instead of a form: a Grundy value beyond the largest nimber */
  char *why;             /* instead of either: the reason that there is no value */
  char *basis;           /* the theorem or the period that it rests on, or NULL */
  UpOrdinal *game_value; /* of an open game, which has none of the first three */
  bool is_bound;         /* the game value is at most that */
} UpWorth;

typedef struct {
  UpWorth worth;
  guint n_regions;
  UpForm *
      *regions; /* in the order of up_grid_regions(); or of UpSuddenRules, with NULL for no value */
} UpTermFacts;

typedef struct {
  UpWorth worth;
  UpOutcome outcome; /* set with `worth`, or with `is_misere` */
  bool is_misere;
  UpAnalysis *analysis;     /* set with `worth.form` */
  UpMoveList *key_moves[2]; /* by UpSide; optional */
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
  return worth->form != NULL || worth->nimber != NULL || worth->why != NULL ||
         worth->game_value != NULL;
}

/* Whether the block's boards show each side's winning moves. */
bool up_block_shows_key_moves(const UpSumBlock *block);

/* A worth that is known, as mathematics of about `limit` characters at most. */
UpMaths *up_worth_maths(const UpWorth *worth, guint limit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpTermFacts, up_term_facts_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpSumFacts, up_sum_facts_unref)
