/* The Grundy values of a lone queen, by tables that last as long as the engine's others do. A table
 * grows row by row, so an interrupted job loses no work. For a job's first worker.
 *
 * For x ≤ y the value g of (x,y) has y − 2x ≤ g ≤ x + y. The upper bound is the length of the
 * longest game. For the lower, each of the y squares below either has a smaller value, or sees g in
 * its row or its diagonal. The column's values are distinct, and g stands at most once in each of
 * the x columns to the left, so y ≤ g + 2x. */
#pragma once

#include "engine/games/wythoff/queens.h"

enum {
  UP_LIMIT_WYTHOFF_SQUARES = 1 << 28 /* in the rectangle from the corner to a square */
};

typedef struct UpWythoffTable UpWythoffTable;

bool up_wythoff_is_within_reach(UpSquare square);

/* A table that holds every square from the corner to this one, for use within the job. NULL if the
 * worker halts, as it does where the square is not within reach. */
const UpWythoffTable *up_wythoff_table(UpWorker *worker, UpSquare square);

guint up_wythoff_table_get(const UpWorker *worker, const UpWythoffTable *table, UpSquare square);
