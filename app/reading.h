/* The job that reads typed or pasted text. */
#pragma once

#include "engine/language/evaluate.h"

/* Its result is an UpEvaluation. `scope` may be NULL. The job owns what the spec points to, so
 * start it exactly once. */
UpJobSpec up_reading_job(const char *text, const UpScope *scope);

/* The sum that a finished reading stands for, borrowed; or NULL, with `why` set to a sentence. */
const UpSum *up_reading_sum(const UpEvaluation *evaluation, const GError *error, char **why);
