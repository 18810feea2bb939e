/* How G stands to H, shown by who wins G - H. The result is immutable, reference-counted and
 * independent of the store, so any thread may read it. */
#pragma once

#include "engine/explain/reduction/search-cost.h"
#include "engine/explain/valuer.h"

/* The difference, with one player starting. */
typedef struct {
  bool wins;
  UpMove *move;   /* one that wins, or else a plausible try; NULL if there is no move */
  UpMove *answer; /* that beats the try */
} UpOpening;

typedef struct {
  UpSum *games[2];         /* G and H */
  UpFoundValue *values[2]; /* NULL for one that is out of reach */
  UpSum *difference;
  UpRelation relation;
  UpOpening openings[2]; /* by UpSide */
  UpSearchCost cost;
} UpComparison;

/* The relation needs neither value. With `insists`, they are found however long that takes. The
 * result counts only if the worker has not halted. */
UpComparison *up_comparison_new(UpWorker *worker, const UpSum *g, const UpSum *h, bool insists);

UpComparison *up_comparison_ref(const UpComparison *comparison);
void up_comparison_unref(UpComparison *comparison);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpComparison, up_comparison_unref)
