/* The job that asks the language a question about one value. */
#pragma once

#include "engine/language/result.h"

/* Its result is the UpResult of `expression`, in which G stands for the value, and A and B for the
 * results of the texts in `parameters`. That list ends with NULL, and may be NULL itself. The job
 * owns what the spec points to, so start it exactly once. */
UpJobSpec up_query_job(const char *expression, UpForm *value, const char *const *parameters);
