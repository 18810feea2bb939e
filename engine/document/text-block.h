/* A block of plain text, which is never read as markup. */
#pragma once

#include "engine/document/block.h"

extern const UpBlockKind up_text_block_kind;

/* Bytes that are not UTF-8 become replacement characters. */
UpBlock *up_text_block_new(const char *text);

/* The block's text, borrowed; or NULL if the block is of another kind. */
const char *up_block_text(const UpBlock *block);
