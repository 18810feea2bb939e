/* Where the boards and labels of a sum go: what sum-layout.c works out for sum-figure.c. */
#pragma once

#include "widgets/figures/board.h"

/* A label in the room that it may shrink to. */
typedef struct {
  UpLabel *label; /* NULL if nothing is shown */
  UpRole role;
  UpRect room;
} UpCaption;

/* A term, or the slot for adding one. */
typedef struct {
  UpTermView view;
  UpFigure *board; /* NULL for the slot */
  UpRect rect;     /* of the board or the slot */
  UpRect tag;      /* above it: its number, or that it is played impartially; or empty */
  bool is_numbered;
  UpRect column; /* with the tag and the caption */
  double axis;   /* the y of its row's plus signs */
  UpCaption caption;
} UpSumItem;

typedef struct {
  const UpSum *sum;
  guint show;
  double zoom; /* labels and gaps grow with the boards */
  guint n_terms;
  guint n_items;
  guint n_rows;
  UpSumItem *items;
  UpCaption total;
  UpCaption verdict;
  UpCaption note; /* on paper: why there is no value, and what is assumed */
} UpSumLayout;

/* The room for a plus sign between two columns, at a zoom of 1. */
#define UP_SUM_GAP 22.0

/* Takes a layout with its flags, and its items' views and boards. Fills in the rest, and returns
 * the size of the whole. */
UpSize up_sum_lay_out(UpSumLayout *layout, const UpSumFacts *total, double aspect);

/* The same, for one board that is all of the figure. */
UpSize up_sum_lay_out_filled(UpSumLayout *layout);
