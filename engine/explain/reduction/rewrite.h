/* The steps that take a draft to its canonical form. Each keeps the value of the node at which it
 * is made, its host; and so of the whole. For Left (and for Right with the order reversed):
 *
 *   - an option A is dominated if a sibling B ≥ A, and is struck out;
 *   - an option A is reversible if one of its Right options is ≤ the host, and is replaced by all
 *     the Left options of that reply;
 *   - if some number is ≤ no Left option and ≥ no Right option, the host is the simplest such.
 *
 * A form with no dominated or reversible option at any depth is the same for all equal games. So
 * every order of steps ends alike. */
#pragma once

#include "engine/explain/reduction/draft.h"

typedef enum {
  UP_REWRITE_STRIKE,
  UP_REWRITE_BYPASS,
  UP_REWRITE_NUMBER,
  UP_REWRITE_NAME, /* of a canonical form; at the root it is the last step, name or no name */
  UP_N_CHOSEN_REWRITES,
  /* To the canonical form at once, where the steps would pass a limit. */
  UP_REWRITE_LEAP = UP_N_CHOSEN_REWRITES,
} UpRewriteKind;

typedef struct {
  UpRewriteKind kind;
  UpDraftNode *host;
  UpDraftNode *option;  /* that is struck out or bypassed */
  UpDraftNode *witness; /* the sibling that is at least as good, or the reply that reverses it */
  bool sweeps;          /* every sibling that the witness dominates is struck out */
} UpRewrite;

/* False if the step cannot be made. `node` is the option to strike out or bypass, or else the host;
 * the draft holds it. */
bool up_rewrite_plan(UpDraft *draft, UpDraftNode *node, UpRewriteKind kind, UpRewrite *rewrite);

/* The next step of the usual order, for a draft that is not finished. It works from the leaves up
 * and from left to right. At each node it strikes out first; then it applies the simplicity rule if
 * the options are all numbers, and otherwise bypasses. */
UpRewrite up_rewrite_usual(UpDraft *draft);

/* Before it is applied: whether the step takes this node out of the host's options. */
bool up_rewrite_removes(UpDraft *draft, const UpRewrite *rewrite, const UpDraftNode *node);

/* Options are a set, so a settled replacement that the host has already is not added again. */
void up_rewrite_apply(UpDraft *draft, const UpRewrite *rewrite);

/* The number of the next step as people count, for whom step 1 shows the form as given. */
static inline guint up_rewrite_next_step(const UpDraft *draft) {
  return draft->n_rewrites + 2;
}

/* A choice names the next step by that number, and says what to do in it: 2:strike:L1R2. */
char *up_choice_new(const UpDraft *draft, UpRewriteKind kind, const UpDraftNode *node);

/* 0 if the word is no choice. */
guint up_choice_step(const char *choice);

/* False if the step cannot be made. */
bool up_choice_plan(UpDraft *draft, const char *choice, UpRewrite *rewrite);
