/* What the files of a graph's board share. */
#pragma once

#include "widgets/figures/board.h"
#include "widgets/figures/graph/strokes.h"

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  const UpGraph *graph;
  UpRect sheet; /* what the figure covers of the drawing space */
} UpGraphBoard;

/* The sketch among the marks, if it is on this board and names nothing that the board lacks. */
const UpGraphSketch *up_graph_board_sketch(const UpGraphBoard *board);

/* The graph with all its marks, in the drawing space. */
void up_graph_draw_marked(const UpGraphBoard *board, UpCanvas *canvas);

char *up_graph_describe(const UpFigure *figure, const UpPart *part);
