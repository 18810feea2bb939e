/* What the files that draw a grid share. Their origin is the corner of the first cell. */
#pragma once

#include "widgets/figures/board.h"

typedef struct UpGridRegions UpGridRegions;

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  const UpGrid *grid;
  const UpGridRules *rules;
  double margin;          /* on each side, for coordinates and handles */
  bool *covered;          /* for each cell: a tile that was played lies on it */
  UpPosition *before;     /* the last move, if that was on this board and had side effects */
  UpGridRegions *regions; /* NULL unless they are shown */
} UpGridBoard;

/* An exit is a strip beside its row. */
UpRect up_grid_cell_rect(const UpGrid *grid, guint cell);

/* The block or the piece, without the cell under it. */
void up_grid_draw_kind(UpCanvas *canvas, const UpCellKind *kind, UpRect cell);

/* The dominoes that stand in `before` and not in `after`, as they fall in that move. */
void up_grid_draw_fall(const UpGridBoard *board, UpCanvas *canvas, const UpGrid *before,
                       const UpGrid *after, const UpMove *move);

/* A domino over the cells of a move. */
void up_grid_draw_tile(UpCanvas *canvas, const UpGrid *grid, const UpMove *move);

/* The view's marks, but for the focus. */
void up_grid_draw_marks(const UpGridBoard *board, UpCanvas *canvas);

/* NULL if there are fewer than two. */
UpGridRegions *up_grid_regions_new(const UpGridBoard *board);
void up_grid_regions_free(UpGridRegions *regions);

/* UP_ROLE_NONE for a cell of no region. */
UpRole up_grid_regions_tint(const UpGridRegions *regions, guint cell);
void up_grid_regions_draw_values(const UpGridRegions *regions, UpCanvas *canvas);
