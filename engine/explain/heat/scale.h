/* Values placed against one another. A scale is independent of the store.
 *
 * The landmarks are a chain: each is less than the next. Every other value is a bar, confused with
 * at least one landmark. By transitivity those are consecutive, and the value is greater than all
 * before them and less than all after. */
#pragma once

#include "engine/values/form.h"

typedef struct {
  UpForm *value;
  int given; /* the first of the given values that equals it, or -1 */
  bool infinitesimal;
  guint first; /* for a bar: the landmarks that it is confused with */
  guint last;
} UpScaleMark;

typedef struct {
  GArray *landmarks; /* of UpScaleMark, rising */
  GArray *bars;      /* of UpScaleMark */
  UpRelation *among; /* the bars: see up_scale_bar_relation() */
} UpScale;

/* The given values, with ⇓, ↓, 0, ↑ and ⇑, and with the numbers that are needed to place those that
 * are not infinitesimal. With none, a textbook's values. It compares every pair. */
UpScale *up_scale_new(UpWorker *worker, const UpValue *given, guint n_given);
void up_scale_free(UpScale *scale);

static inline UpRelation up_scale_bar_relation(const UpScale *scale, guint a, guint b) {
  return scale->among[a * scale->bars->len + b];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpScale, up_scale_free)
