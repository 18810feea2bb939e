/* How a sum block is kept in a file: the `read` and `write` of up_sum_block_kind. */
#pragma once

#include "engine/document/block.h"

UpBlock *up_sum_section_read(UpWorker *worker, UpSection *section);
void up_sum_section_write(const UpBlock *block, UpSection *section);
