/* Blocks, which pages are made of, and the table of functions that a kind of block provides.
 *
 * Blocks are immutable and reference-counted, so any thread may use them. A new kind is one file
 * and one line in block.c; docs/file-format.md says what it owes to older files. */
#pragma once

#include "engine/base/engine.h"

typedef struct UpBlockKind UpBlockKind;
typedef struct UpSection UpSection; /* section.h */

/* The head of every block. The kind's own state follows it. */
typedef struct {
  const UpBlockKind *kind;
} UpBlock;

struct UpBlockKind {
  const char *name; /* in files */

  /* These two report faults to the section. `read` may then return NULL, or any block. */
  UpBlock *(*read)(UpWorker *worker, UpSection *section);
  void (*write)(const UpBlock *block, UpSection *section);
  /* Frees what the state points to. */
  void (*clear)(UpBlock *block);
};

/* NULL if there is no such kind. */
const UpBlockKind *up_block_kind_find(const char *name);

/* For kinds: a zeroed block of `size` bytes, with one reference. */
gpointer up_block_alloc(const UpBlockKind *kind, gsize size);

UpBlock *up_block_ref(const UpBlock *block);
void up_block_unref(UpBlock *block);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpBlock, up_block_unref)
