/* The memory of the tables: one range of addresses as large as the budget, handed out in order and
 * taken back all at once. Pages cost nothing until they are touched, and all memory starts as zero.
 *
 * Claims and charges are thread-safe. Opening, emptying and closing are not. */
#pragma once

#include "engine/base/error.h"

#include <stdatomic.h>

/* Where a record lies: its offset, in units of 2^shift bytes. The record at 0 is never handed out,
 * so it reads as zero for UP_ARENA_ROOT_BYTES; and G_MAXUINT32 is never a record. */
typedef guint32 UpRef;

enum {
  UP_CACHE_LINE = 64,
  UP_ARENA_ROOT_BYTES = 4096,
};

typedef struct {
  char *base;
  gsize budget;
  guint shift;
  _Atomic(gsize) claimed;
  _Atomic(gsize) used; /* claimed here, or charged for memory elsewhere */
} UpArena;

/* Reserves addresses without committing memory, or returns NULL. */
gpointer up_pages_reserve(gsize bytes);
void up_pages_release(gpointer pages, gsize bytes);

/* `arena` is zeroed. The budget shrinks if the system will not reserve so much. */
bool up_arena_open(UpArena *arena, guint64 budget);
void up_arena_close(UpArena *arena);

/* Takes back every claim. Charges stay. */
void up_arena_empty(UpArena *arena);

/* Zeroed memory, aligned to a cache line and to the unit of UpRef; NULL beyond the budget. */
gpointer up_arena_claim(UpArena *arena, gsize bytes);

bool up_arena_charge(UpArena *arena, gsize bytes);
void up_arena_refund(UpArena *arena, gsize bytes);
