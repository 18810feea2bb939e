#include "engine/document/text-block.h"

#include "engine/document/section.h"

typedef struct {
  UpBlock block;
  char *text;
} TextBlock;

UpBlock *up_text_block_new(const char *text) {
  TextBlock *self = up_block_alloc(&up_text_block_kind, sizeof *self);
  self->text = up_plain_text(text);
  return &self->block;
}

const char *up_block_text(const UpBlock *block) {
  return block->kind == &up_text_block_kind ? ((const TextBlock *)block)->text : NULL;
}

static UpBlock *text_block_read(G_GNUC_UNUSED UpWorker *worker, UpSection *section) {
  g_autofree char *text = up_section_get_text(section, "Text");
  return up_text_block_new(text);
}

static void text_block_write(const UpBlock *block, UpSection *section) {
  up_section_set_text(section, "Text", up_block_text(block));
}

static void text_block_clear(UpBlock *block) {
  g_free(((TextBlock *)block)->text);
}

const UpBlockKind up_text_block_kind = {
    .name = "text",
    .read = text_block_read,
    .write = text_block_write,
    .clear = text_block_clear,
};
