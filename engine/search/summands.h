/* A sum of positions, taken apart for the search. This header is for the engine's own layers. */
#pragma once

#include "engine/rules/kernel.h"
#include "engine/rules/sum.h"
#include "engine/values/value.h"

/* The sum is the parts, plus the values, plus the nimber `grundy`. */
typedef struct {
  GPtrArray *parts; /* of UpPart, on the scratch stack */
  GArray *values;   /* of UpValue */
  mpz_t grundy;
  guint32 *mark;
} UpSummands;

/* Clear them in the opposite order of their making. */
void up_summands_init(UpSummands *summands, UpWorker *worker, UpPosition *const *terms,
                      guint n_terms);
void up_summands_clear(UpSummands *summands, UpWorker *worker);

/* The value of all but the nimber, found by all workers. For the leader. */
UpValue up_summands_value(UpWorker *worker, const UpSummands *summands);
