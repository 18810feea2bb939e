/* The table beside a board of heaps: each heap's Grundy value in binary, and their nim-sum. */
#pragma once

#include "widgets/figures/board-kind.h"

enum {
  UP_MOST_SUMMED_HEAPS = 12,
};

/* For an UpBoardKind. The chart is each heap's value, as a guint32. */
guint up_nim_sum_overlays(const UpPosition *position);
GBytes *up_nim_sum_chart(UpWorker *worker, const UpChartCall *call);

/* 0 if there is no table. */
double up_nim_sum_width(const UpTermView *view);

/* `first_row` is the first heap's. The sum takes the row after the last heap. */
void up_nim_sum_draw(const UpTermView *view, UpCanvas *canvas, UpRect first_row);
