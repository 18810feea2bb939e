/* A forgetful cache of four bits for each 64-bit key, shared by all workers.
 *
 * It may lose an entry, but never confuses two keys: the key is multiplied by an odd number, which
 * is a bijection, and the four leading bits that an entry has no room for are part of its index. */
#pragma once

#include "engine/base/worker.h"

enum {
  UP_CACHE_BITS = 4
};

/* Makes the worker's cache exist, and grows it if it has been overwritten often. */
void up_cache_renew(UpWorker *worker);

static inline guint64 up_cache_scramble(guint64 key) {
  return key * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15);
}

/* The bits set for this key, or 0. */
UP_ALWAYS_INLINE guint up_cache_get(const UpWorker *worker, guint64 key) {
  if (G_UNLIKELY(worker->warm.cache == NULL))
    return 0;

  const guint64 scrambled = up_cache_scramble(key);
  const guint64 entry = atomic_load_explicit(
      &worker->warm.cache[scrambled >> worker->warm.cache_shift], memory_order_relaxed);
  const guint64 bits = entry ^ scrambled << UP_CACHE_BITS;
  return bits < 1 << UP_CACHE_BITS ? (guint)bits : 0;
}

static inline void up_cache_set(UpWorker *worker, guint64 key, guint bits) {
  if (G_UNLIKELY(worker->warm.cache_stores_left == 0))
    up_cache_renew(worker);
  if (worker->halted)
    return;

  const guint64 scrambled = up_cache_scramble(key);
  worker->warm.cache_stores_left--;
  atomic_store_explicit(&worker->warm.cache[scrambled >> worker->warm.cache_shift],
                        scrambled << UP_CACHE_BITS | bits, memory_order_relaxed);
}
