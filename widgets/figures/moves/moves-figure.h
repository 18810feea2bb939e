/* A position with one page of its tables of moves. Each row is a part, whose `side` says which
 * table it is in and whose `index` is the row's. */
#pragma once

#include "engine/explain/moves/move-table.h"
#include "widgets/figures/figure.h"

enum {
  UP_MOVES_PER_PAGE = 12
};

typedef struct {
  UpMoveTable *tables[2]; /* by UpSide; Right's is NULL if the players have the same moves */
  guint page;
  UpPart chosen; /* a row, whose move is shown on the board; or UP_PART_NONE */
} UpMovesView;

/* The view outlives the figure. */
UpFigure *up_moves_figure_new(const UpMovesView *view);
