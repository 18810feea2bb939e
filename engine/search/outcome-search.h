/* Who wins a sum, by a search that any number of workers share, and that needs the canonical forms
 * of small parts only. This header is for the engine's own layers. */
#pragma once

#include "engine/rules/kernel.h"
#include "engine/values/value.h"

/* Whether `side` wins, moving first, in `value` plus the parts. */
bool up_search_wins_first(UpWorker *worker, const UpPart *const *parts, guint n_parts,
                          UpValue value, UpSide side);

/* The kernel's assessment, with the part's sign applied. */
UpAssessment up_part_assess(UpWorker *worker, const UpPart *part);

/* A guess at the worth of a value to Left, in the units of an assessment's merit. */
gint64 up_value_merit(const UpWorker *worker, UpValue g);
