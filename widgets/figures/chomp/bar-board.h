/* What the files of Chomp's board share. Each layer lies on a tray of its own, which is as large as
 * the bar was before any move, and is drawn in cells of UP_CELL_SIZE from that tray's corner.
 *
 * The board's gesture is an UpPosition: the bar as an edit would leave it. */
#pragma once

#include "engine/games/chomp/bar.h"
#include "widgets/figures/board-kind.h"
#include "widgets/figures/numerals.h"

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  const UpBar *bar;
  UpBar tray;         /* its sides alone */
  UpPosition *before; /* the last move, if that was on this board */
  UpPoint corner;     /* of the first tray */
  UpSize stride;      /* from one tray to the next */
  guint across;       /* trays in a row */
  double scale;       /* below 1 for a huge bar */
  UpNumerals *digits;
  UpFigure *stack; /* of a box, beside the trays: the layers in space; or NULL */
  UpPoint stack_corner;
} UpBarBoard;

/* The places of one layer that are on view. */
typedef struct {
  guint layer;
  guint first_row;
  guint end_row;
  guint first_column;
  guint end_column;
  bool is_coarse; /* they are too many to be drawn one by one */
} UpBarSpan;

/* A chart has a guint16 for each place of the bar's box. It is the Grundy value that the bite there
 * leaves; or without that overlay, 0 if the bite wins and else 1. */
static inline gsize up_bar_chart_index(const UpBar *bar, UpPlace place) {
  return ((gsize)place.layer * bar->rows + place.row) * bar->columns + place.column;
}

static inline gsize up_bar_chart_bytes(const UpBar *bar) {
  return up_bar_chart_index(bar, (UpPlace){.layer = bar->layers}) * sizeof(guint16);
}

static inline UpRect up_place_rect(UpPlace place) {
  return (UpRect){place.column * UP_CELL_SIZE, place.row * UP_CELL_SIZE, UP_CELL_SIZE,
                  UP_CELL_SIZE};
}

/* bar-board.c */
UpFigure *up_bar_board_new(const UpTermView *view);
UpPoint up_bar_board_corner(const UpBarBoard *board, guint layer);
/* chocolate.c */
void up_chocolate_draw(UpCanvas *canvas, const UpBar *bar, const UpBarSpan *span);
/* Raises pieces from a slab, in an array of UpRect that are no larger than a cell. */
void up_chocolate_draw_pieces(UpCanvas *canvas, const GArray *cells);
/* In the first cell. */
void up_chocolate_draw_poison(UpCanvas *canvas);
/* Adds to the path what `outer` has of a layer, and `inner` lacks. That may be NULL. */
void up_chocolate_trace(UpCanvas *canvas, const UpBar *outer, const UpBar *inner,
                        const UpBarSpan *span);

/* bar-marks.c */
/* False if the chart has nothing for the place. */
bool up_bar_chart_read(const UpBarBoard *board, UpPlace place, guint *entry);
/* Within a layer: the overlays, and the preview of a bite or an edit. */
void up_bar_draw_overlays(const UpBarBoard *board, UpCanvas *canvas, const UpBarSpan *span);
void up_bar_draw_preview(const UpBarBoard *board, UpCanvas *canvas, const UpBarSpan *span);
/* An UpBoardMoveFunc, in the figure's own coordinates. */
void up_bar_mark_move(const UpFigure *figure, UpCanvas *canvas, const UpMove *move, bool wins);
