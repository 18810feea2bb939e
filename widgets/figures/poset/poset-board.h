/* The board of a poset. Its parts are UP_PART_SHEET, UP_PART_COVER and UP_PART_ELEMENT. */
#pragma once

#include "widgets/figures/board-kind.h"
#include "widgets/figures/poset/diagram-figure.h"

/* The board's gesture. */
typedef struct {
  guint held;     /* an element, or UP_NO_ELEMENT */
  bool has_line;  /* from it to `at` */
  bool has_ghost; /* of an element, at `at` */
  UpGraphPoint at;
} UpPosetGesture;

/* From the board's own coordinates to those that its diagram is drawn in. */
UpPoint up_poset_board_point(const UpFigure *board, UpPoint point);
