#include "engine/document/block.h"

#include "engine/document/figure-block.h"
#include "engine/document/sum-block.h"
#include "engine/document/text-block.h"

static const UpBlockKind *const kinds[] = {
    &up_figure_block_kind,
    &up_sum_block_kind,
    &up_text_block_kind,
};

const UpBlockKind *up_block_kind_find(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++) {
    if (g_str_equal(kinds[i]->name, name))
      return kinds[i];
  }
  return NULL;
}

gpointer up_block_alloc(const UpBlockKind *kind, gsize size) {
  UpBlock *block = g_atomic_rc_box_alloc0(size);
  block->kind = kind;
  return block;
}

UpBlock *up_block_ref(const UpBlock *block) {
  return g_atomic_rc_box_acquire((gpointer)block);
}

static void block_clear(gpointer data) {
  UpBlock *block = data;
  block->kind->clear(block);
}

void up_block_unref(UpBlock *block) {
  g_atomic_rc_box_release_full(block, block_clear);
}
