/* Hash tables of records in the arena, shared by all workers. Records are added and never removed.
 *
 * A record is a header followed by its key, a string of words. Lookups compare whole keys. Two keys
 * of one table that differ in length must also differ within the shorter.
 *
 * This is extendible hashing (Fagin, Nievergelt, Pippenger and Strong): a directory leads to small
 * segments, and a full segment splits by itself, so growth never pauses the workers or frees
 * memory under a reader. Readers take no lock. A reader that meets a split may miss a record, which
 * costs time alone: up_table_add() looks again under the segment's lock. */
#pragma once

#include "engine/base/worker.h"

enum {
  UP_SEGMENT_SLOTS = 1024
};

typedef struct {
  atomic_bool lock; /* guards the next three, and writes to the slots */
  guint depth;      /* its records' hashes all start with these many bits of `prefix` */
  guint32 prefix;
  guint n_used;
  _Alignas(UP_CACHE_LINE) _Atomic(guint64) slots[UP_SEGMENT_SLOTS]; /* hash << 32 | ref, or 0 */
} UpSegment;

struct UpDirectory {
  guint depth; /* indexed by this many leading bits of the hash */
  _Atomic(UpSegment *) segments[];
};

typedef struct {
  UpTableId table;
  guint header_bytes; /* of the table's records */
  const guint32 *words;
  gsize n_words;
  guint32 hash;
} UpKey;

UP_ALWAYS_INLINE UpKey up_key(UpTableId table, guint header_bytes, const guint32 *words,
                              gsize n_words) {
  const guint64 multiplier = G_GUINT64_CONSTANT(0x9fb21c651e98df25);
  guint64 hash = n_words % 2 == 1 ? words[0] * multiplier : 0;

  for (gsize i = n_words % 2; i < n_words; i += 2) {
    hash = (hash ^ (words[i] | (guint64)words[i + 1] << 32)) * multiplier;
    hash ^= hash >> 29;
  }
  return (UpKey){table, header_bytes, words, n_words, (guint32)(hash * multiplier >> 32)};
}

/* NULL while the table is empty. */
UP_ALWAYS_INLINE UpSegment *up_table_segment(const UpWorker *worker, const UpKey *key) {
  UpDirectory *directory =
      atomic_load_explicit(&worker->crew->tables.directories[key->table], memory_order_acquire);

  if (G_UNLIKELY(directory == NULL))
    return NULL;
  return atomic_load_explicit(&directory->segments[(guint64)key->hash << directory->depth >> 32],
                              memory_order_acquire);
}

UP_ALWAYS_INLINE bool up_key_matches(const UpWorker *worker, const UpKey *key, UpRef ref) {
  const guint32 *words = (const guint32 *)up_worker_at(worker, ref) + key->header_bytes / 4;

  for (gsize i = 0; i < key->n_words; i++)
    if (words[i] != key->words[i])
      return false;
  return true;
}

/* The key's record in the segment; or 0, with `index` at the empty slot that ended the search. */
UP_ALWAYS_INLINE UpRef up_segment_probe(const UpWorker *worker, UpSegment *segment,
                                        const UpKey *key, guint *index) {
  for (guint i = key->hash % UP_SEGMENT_SLOTS;; i = (i + 1) % UP_SEGMENT_SLOTS) {
    const guint64 slot = atomic_load_explicit(&segment->slots[i], memory_order_acquire);

    if (slot == 0 || (slot >> 32 == key->hash && up_key_matches(worker, key, (UpRef)slot))) {
      *index = i;
      return (UpRef)slot;
    }
  }
}

/* The key's record, or 0. */
UP_ALWAYS_INLINE UpRef up_table_find(const UpWorker *worker, const UpKey *key) {
  UpSegment *segment = up_table_segment(worker, key);
  guint index = 0;

  return segment == NULL ? 0 : up_segment_probe(worker, segment, key, &index);
}

UP_ALWAYS_INLINE void up_table_prefetch(const UpWorker *worker, const UpKey *key) {
  const UpSegment *segment = up_table_segment(worker, key);

  if (segment != NULL)
    __builtin_prefetch((gconstpointer)&segment->slots[key->hash % UP_SEGMENT_SLOTS]);
}

/* Returns the key's record, which is a copy of `header` and the key unless the table had one; or 0
 * once the worker has halted. Sets `added` if it is not NULL. */
UpRef up_table_add(UpWorker *worker, const UpKey *key, gconstpointer header, bool *added);
