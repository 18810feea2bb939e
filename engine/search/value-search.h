/* Canonical forms of parts, by a search that any number of workers share.
 *
 * All workers search from the same root. A worker claims a part by entering it in the table, and
 * the others pass over a claimed part until nothing else is left; then they enter it too, and find
 * unclaimed work below it. Nobody ever waits, and a claim left by a halted worker only changes the
 * order. This header is for the engine's own layers. */
#pragma once

#include "engine/rules/kernel.h"
#include "engine/values/value.h"

UpValue up_part_value(UpWorker *worker, const UpPart *part);

/* The sum of its parts and its integer. */
UpValue up_option_value(UpWorker *worker, const UpOption *option);

/* The part's value, if it is in the table. */
bool up_part_known_value(UpWorker *worker, const UpPart *part, UpValue *value);

/* Enters a value that was found in another way. */
void up_part_record_value(UpWorker *worker, const UpPart *part, UpValue value);

/* These are for the leader. All workers run `func`, or look for the part's value, and give up after
 * so many polls. True if the work was finished. */
bool up_attempt_shared(UpWorker *worker, UpSharedFunc func, gconstpointer data, guint64 polls);
bool up_attempt_part_value(UpWorker *worker, const UpPart *part, guint64 polls);

/* Lays one side's options of a part, ignoring its sign, on the scratch stack. Returns how many. */
static inline guint32 up_part_expand(UpWorker *worker, const UpPart *part, UpSide side,
                                     bool for_values) {
  const UpKernel *kernel = up_part_kernel(worker, part);
  UpParts options = {
      .worker = worker, .kernel = kernel, .tag = part->kernel, .for_values = for_values};

  kernel->expand(part, side, &options);
  return worker->halted ? 0 : options.n_options;
}
