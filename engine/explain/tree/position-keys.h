/* Keys that tell apart the positions that plain moves reach from a sum. Two positions have one key
 * exactly when they are written alike: no symmetry is folded, and nothing is dropped.
 *
 * The keys are immutable and reference-counted, so any thread may use them. */
#pragma once

#include "engine/base/halt.h"
#include "engine/rules/sum.h"

typedef struct UpPositionKeys UpPositionKeys;

/* Never NULL. */
UpPositionKeys *up_position_keys_new(UpWorker *worker, const UpSum *start);

UpPositionKeys *up_position_keys_ref(const UpPositionKeys *keys);
void up_position_keys_unref(UpPositionKeys *keys);

/* `position` follows from a term of the start. No key is the beginning of another. */
void up_position_keys_append(const UpPositionKeys *keys, const UpPosition *position, GString *key);

/* For budgets: about the memory that a table takes for a key of this length and its position,
 * beyond up_position_bytes(). */
static inline gsize up_keyed_position_bytes(gsize key_length) {
  return 400 + 2 * key_length;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPositionKeys, up_position_keys_unref)
