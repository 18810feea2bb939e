/* The ways in which the figures sort a census. Lists of values and of forms are arrays of guint. */
#pragma once

#include "engine/explain/census/census.h"
#include "engine/rules/order/hasse.h"

GArray *up_census_class(const UpCensus *census, UpValueClass which);
guint up_census_count(const UpCensus *census, UpValueClass which);

/* The forms of a depth whose values have a birthday. Short forms come first, and no value comes
 * again until each has had its turn. */
GArray *up_census_forms_at(const UpCensus *census, guint depth, guint birthday);

/* The values that have the same two stops. */
typedef struct {
  guint stop[2]; /* values, by UpSide */
  GArray *values;
} UpStopBar;

/* Of UpStopBar, by falling left stop and then by falling right stop. It owns their lists. */
GArray *up_census_stop_bars(const UpCensus *census);

/* The order of the values. NULL if the worker halts. */
UpHasse *up_census_hasse(UpWorker *worker, const UpCensus *census);
