/* The kernels of Cram. A region's free cells are those that are UP_CELL_EMPTY. */
#pragma once

#include "engine/rules/grid.h"

enum {
  UP_CRAM_BLOCKED = UP_CELL_EMPTY + 1
};

/* Whether the second player wins by answering each domino half a turn of the free cells away. */
bool up_cram_is_won_by_copying(const UpGrid *grid);

/* The number of cells in a region that is one path, or else 0. */
guint up_cram_path_length(const UpGrid *region);

/* Each is a `pack` for UpGridRules. The first is for normal play, and leaves out the regions that
 * are won by copying. The second keeps the game tree. */
bool up_cram_pack(const UpGrid *region, UpParts *parts);
bool up_cram_pack_plainly(const UpGrid *region, UpParts *parts);
