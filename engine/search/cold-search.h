/* The value of a part that is known to be a number, or a number plus star. This header is for the
 * engine's own layers. */
#pragma once

#include "engine/rules/kernel.h"

/* By comparing it with numbers. */
UpValue up_cold_part_value(UpWorker *worker, const UpPart *part);

/* Leaves the part's value in the table, unless the worker halts. For the leader, outside attempts
 * and shared work. */
void up_solve_cold_part(UpWorker *worker, const UpPart *part);
