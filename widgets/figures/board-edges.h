/* The edges of a grid or a cake, whose cells fill `whole`. They exist under UP_SHOW_HANDLES. */
#pragma once

#include "widgets/figures/board.h"

/* Room for the handles. */
#define UP_BOARD_MARGIN 10.0

void up_board_draw_edges(const UpTermView *view, UpCanvas *canvas, UpRect whole);
void up_board_list_edges(const UpTermView *view, UpRect whole, UpPartFunc visit, gpointer data);
char *up_board_describe_edge(UpEdge edge);
