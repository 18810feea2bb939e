#include "engine/base/table.h"

enum {
  MOST_USED = UP_SEGMENT_SLOTS * 5 / 8,
  /* The low ten bits of a hash choose the slot. */
  MOST_DEPTH = 22,
  SPINS_BEFORE_YIELD = 2000,
};

/* Locks are held for a few instructions, or for one split. */
static void lock(atomic_bool *flag) {
  while (atomic_exchange_explicit(flag, true, memory_order_acquire))
    for (guint spins = 0; atomic_load_explicit(flag, memory_order_relaxed); spins++)
      if (spins >= SPINS_BEFORE_YIELD)
        g_thread_yield();
}

static void unlock(atomic_bool *flag) {
  atomic_store_explicit(flag, false, memory_order_release);
}

static guint32 leading_bits(guint32 hash, guint depth) {
  return (guint32)((guint64)hash << depth >> 32);
}

static UpDirectory *new_directory(UpArena *arena, guint depth) {
  UpDirectory *directory = up_arena_claim(arena, sizeof *directory + (sizeof(gpointer) << depth));

  if (directory != NULL)
    directory->depth = depth;
  return directory;
}

static bool start_table(UpCrew *crew, UpTableId table) {
  _Atomic(UpDirectory *) *root = &crew->tables.directories[table];

  lock(&crew->tables.directory_locks[table]);
  if (atomic_load(root) == NULL) {
    UpDirectory *directory = new_directory(&crew->arena, 0);
    UpSegment *segment = up_arena_claim(&crew->arena, sizeof *segment);

    if (directory != NULL && segment != NULL) {
      atomic_init(&directory->segments[0], segment);
      atomic_store(root, directory);
    }
  }
  unlock(&crew->tables.directory_locks[table]);
  return atomic_load(root) != NULL;
}

/* The table's directory, doubled if it is shallower than `depth`; NULL beyond the budget. The
 * caller holds its lock. */
static UpDirectory *deepen(UpCrew *crew, UpTableId table, guint depth) {
  UpDirectory *old = atomic_load(&crew->tables.directories[table]);
  if (old->depth >= depth)
    return old;

  UpDirectory *doubled = depth > MOST_DEPTH ? NULL : new_directory(&crew->arena, depth);
  if (doubled == NULL)
    return NULL;
  for (gsize i = 0; i < (gsize)1 << depth; i++)
    atomic_init(&doubled->segments[i], atomic_load(&old->segments[i / 2]));
  atomic_store(&crew->tables.directories[table], doubled);
  return doubled;
}

static void place(UpSegment *segment, guint64 slot) {
  guint i = (guint)(slot >> 32) % UP_SEGMENT_SLOTS;

  while (atomic_load_explicit(&segment->slots[i], memory_order_relaxed) != 0)
    i = (i + 1) % UP_SEGMENT_SLOTS;
  atomic_store_explicit(&segment->slots[i], slot, memory_order_release);
  segment->n_used++;
}

/* Deals the records of `low` between it and the empty `high`, by one more bit of their hashes. */
static void deal(UpSegment *low, UpSegment *high) {
  guint64 slots[UP_SEGMENT_SLOTS];
  guint n_slots = 0;

  for (guint i = 0; i < UP_SEGMENT_SLOTS; i++) {
    slots[n_slots] = atomic_load_explicit(&low->slots[i], memory_order_relaxed);
    n_slots += slots[n_slots] != 0;
    atomic_store_explicit(&low->slots[i], 0, memory_order_relaxed);
  }
  low->n_used = 0;
  high->depth = ++low->depth;
  low->prefix *= 2;
  high->prefix = low->prefix + 1;
  for (guint i = 0; i < n_slots; i++)
    place(slots[i] >> (64 - low->depth) == low->prefix ? low : high, slots[i]);
}

/* The caller holds the segment's lock. False beyond the budget. */
static bool split(UpCrew *crew, UpTableId table, UpSegment *segment) {
  atomic_bool *directory_lock = &crew->tables.directory_locks[table];

  lock(directory_lock);
  const bool has_room = deepen(crew, table, segment->depth + 1) != NULL;
  unlock(directory_lock);

  UpSegment *high = has_room ? up_arena_claim(&crew->arena, sizeof *high) : NULL;
  if (high == NULL)
    return false;
  deal(segment, high);

  /* `high` stays locked until every entry leads to it, so that it cannot split before then. */
  lock(&high->lock);
  lock(directory_lock);
  UpDirectory *directory = atomic_load(&crew->tables.directories[table]);
  const guint spare_bits = directory->depth - high->depth;
  for (gsize i = 0; i < (gsize)1 << spare_bits; i++)
    atomic_store(&directory->segments[((gsize)high->prefix << spare_bits) + i], high);
  unlock(directory_lock);
  unlock(&high->lock);
  return true;
}

/* The key's segment, locked and with room for a record; NULL beyond the budget. */
static UpSegment *lock_segment(UpWorker *worker, const UpKey *key) {
  for (;;) {
    UpSegment *segment = up_table_segment(worker, key);
    if (segment == NULL) {
      if (!start_table(worker->crew, key->table))
        return NULL;
      continue;
    }

    lock(&segment->lock);
    const bool is_current = leading_bits(key->hash, segment->depth) == segment->prefix;
    if (is_current && segment->n_used < MOST_USED)
      return segment;

    const bool may_retry = !is_current || split(worker->crew, key->table, segment);
    unlock(&segment->lock);
    if (!may_retry)
      return NULL;
  }
}

UpRef up_table_add(UpWorker *worker, const UpKey *key, gconstpointer header, bool *added) {
  const gsize key_bytes = key->n_words * sizeof(guint32);
  const UpRef fresh = up_worker_alloc(worker, key->header_bytes + key_bytes);
  if (fresh == 0)
    return 0;

  char *record = up_worker_at(worker, fresh);
  memcpy(record, header, key->header_bytes);
  memcpy(record + key->header_bytes, key->words, key_bytes);

  UpSegment *segment = lock_segment(worker, key);
  if (segment == NULL) {
    up_worker_halt_for_memory(worker);
    return 0;
  }

  guint index = 0;
  const UpRef known = up_segment_probe(worker, segment, key, &index);
  if (known == 0) {
    atomic_store_explicit(&segment->slots[index], (guint64)key->hash << 32 | fresh,
                          memory_order_release);
    segment->n_used++;
  }
  unlock(&segment->lock);

  if (added != NULL)
    *added = known == 0;
  return known == 0 ? fresh : known;
}
