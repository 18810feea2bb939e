/* The kernel of parts that are known in closed form. The key is the value. */

#include "engine/rules/kernel.h"

static UpAssessment assess(G_GNUC_UNUSED UpWorker *worker, G_GNUC_UNUSED const UpPart *part) {
  return (UpAssessment){.lower = -UP_NO_BOUND, .upper = UP_NO_BOUND, .is_small = true};
}

static bool closed_value(G_GNUC_UNUSED UpWorker *worker, const UpPart *part, UpValue *value) {
  *value = part->words[0];
  return true;
}

static const UpKernel value_kernel = {.assess = assess, .closed_value = closed_value};

void up_parts_add_value(UpParts *parts, UpValue g) {
  if (g != UP_VALUE_ZERO)
    up_parts_add(parts, &value_kernel, 0, false, &g, 1);
}
