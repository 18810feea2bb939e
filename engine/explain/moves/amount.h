/* Values with a nimber kept apart, since a Nim heap can be far beyond the largest nimber, and a
 * large one added to another game can have a huge canonical form. */
#pragma once

#include "engine/rules/ruleset.h"
#include "engine/values/form.h"

/* value + ∗nimber, inside a job. Clear it after any function that sets it. */
typedef struct {
  UpValue value;
  mpz_t nimber;
} UpAmount;

void up_amount_init_zero(UpAmount *amount);
void up_amount_init(UpAmount *amount, UpWorker *worker, const UpPosition *position);
void up_amount_init_sum(UpAmount *sum, UpWorker *worker, const UpAmount *a, const UpAmount *b);
void up_amount_init_difference(UpAmount *difference, UpWorker *worker, const UpAmount *a,
                               const UpAmount *b);
void up_amount_clear(UpAmount *amount);

/* a ≤ b for Left, and a ≥ b for Right. */
bool up_amount_no_better(UpWorker *worker, UpSide side, const UpAmount *a, const UpAmount *b);

/* The same outside the job: form + ∗nimber. Either may be NULL, and both are if it is not known. */
typedef struct {
  UpForm *form;
  char *nimber; /* digits */
} UpWrittenAmount;

/* `forms` is from up_amount_forms_new(), and lets equal values share one form. */
UpWrittenAmount up_amount_write(UpWorker *worker, const UpAmount *amount, GHashTable *forms);
GHashTable *up_amount_forms_new(void);
void up_written_amount_clear(UpWrittenAmount *amount);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpAmount, up_amount_clear)
