#include "engine/base/cache.h"

enum {
  FIRST_INDEX_BITS = 13,
  STORES_PER_REPORT = 4096,
};

struct UpCacheBlock {
  guint index_bits;
  _Atomic(guint64) stores;
  atomic_bool outgrown;
  _Alignas(UP_CACHE_LINE) _Atomic(guint64) entries[];
};

static UpCacheBlock *new_block(UpArena *arena, guint index_bits) {
  UpCacheBlock *block = up_arena_claim(arena, sizeof *block + (sizeof(guint64) << index_bits));

  if (block != NULL)
    block->index_bits = index_bits;
  return block;
}

/* A cache that is small beside the tables grows once it is full, and a large one only when it
 * thrashes. The blocks left behind add a third to its cost. */
static bool should_grow(const UpArena *arena, UpCacheBlock *block) {
  const guint64 n_entries = G_GUINT64_CONSTANT(1) << block->index_bits;
  const guint64 grown_bytes = 4 * n_entries * sizeof(guint64);
  const guint64 stores = atomic_fetch_add(&block->stores, STORES_PER_REPORT);
  const bool is_small = grown_bytes <= MAX(atomic_load(&arena->used) / 4, 4 << 20);

  return grown_bytes <= arena->budget / 8 && stores >= (is_small ? n_entries : 32 * n_entries);
}

void up_cache_renew(UpWorker *worker) {
  UpArena *arena = &worker->crew->arena;
  _Atomic(UpCacheBlock *) *root = &worker->crew->tables.cache;
  UpCacheBlock *block = atomic_load(root);

  if (block == NULL || (should_grow(arena, block) && !atomic_exchange(&block->outgrown, true))) {
    UpCacheBlock *next = new_block(arena, block == NULL ? FIRST_INDEX_BITS : block->index_bits + 2);

    if (next != NULL && atomic_compare_exchange_strong(root, &block, next))
      block = next;
  }
  if (block == NULL) {
    up_worker_halt_for_memory(worker);
    return;
  }
  worker->warm.cache = block->entries;
  worker->warm.cache_shift = 64 - block->index_bits;
  worker->warm.cache_stores_left = STORES_PER_REPORT;
}
