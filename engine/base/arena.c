#include "engine/base/arena.h"

#include "engine/base/memory.h"

#include <sys/mman.h>

enum {
  MAP_FLAGS = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE,
  /* Small questions stay in small pages, which are quicker to clear. */
  SMALL_PAGED_BYTES = 1 << 20,
};

gpointer up_pages_reserve(gsize bytes) {
  gpointer pages = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_FLAGS, -1, 0);
  return pages == MAP_FAILED ? NULL : pages;
}

void up_pages_release(gpointer pages, gsize bytes) {
  if (pages != NULL)
    munmap(pages, bytes);
}

static void start_empty(UpArena *arena) {
#ifdef MADV_HUGEPAGE
  madvise(arena->base + SMALL_PAGED_BYTES, arena->budget - SMALL_PAGED_BYTES, MADV_HUGEPAGE);
#endif
  up_arena_claim(arena, UP_ARENA_ROOT_BYTES);
}

bool up_arena_open(UpArena *arena, guint64 budget) {
  arena->budget = MIN(budget, G_MAXSIZE / 2);
  while ((arena->base = up_pages_reserve(arena->budget)) == NULL) {
    arena->budget /= 2;
    if (arena->budget < UP_LEAST_MEMORY)
      return false;
  }

  arena->shift = 3;
  while (arena->budget >> arena->shift >= G_MAXUINT32)
    arena->shift++;
  start_empty(arena);
  return true;
}

void up_arena_close(UpArena *arena) {
  up_pages_release(g_steal_pointer(&arena->base), arena->budget);
}

void up_arena_empty(UpArena *arena) {
  const gsize claimed = atomic_load(&arena->claimed);

  if (mmap(arena->base, claimed, PROT_READ | PROT_WRITE, MAP_FLAGS | MAP_FIXED, -1, 0) ==
      MAP_FAILED)
    memset(arena->base, 0, claimed);
  atomic_store(&arena->claimed, 0);
  up_arena_refund(arena, claimed);
  start_empty(arena);
}

bool up_arena_charge(UpArena *arena, gsize bytes) {
  gsize used = atomic_load(&arena->used);

  do {
    if (bytes > arena->budget - used)
      return false;
  } while (!atomic_compare_exchange_weak(&arena->used, &used, used + bytes));
  return true;
}

void up_arena_refund(UpArena *arena, gsize bytes) {
  atomic_fetch_sub(&arena->used, bytes);
}

gpointer up_arena_claim(UpArena *arena, gsize bytes) {
  const gsize unit = MAX((gsize)1 << arena->shift, UP_CACHE_LINE);
  const gsize rounded = (bytes + unit - 1) & ~(unit - 1);

  if (!up_arena_charge(arena, rounded))
    return NULL;
  return arena->base + atomic_fetch_add(&arena->claimed, rounded);
}
