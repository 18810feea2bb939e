/* What a graph has lost, and how that falls. */
#pragma once

#include "widgets/figures/canvas.h"
#include "widgets/figures/graph/curve.h"

/* A flag for each edge of `before`: whether `after` lacks it. Free it. NULL unless `after` is the
 * same drawing with some edges gone. */
bool *up_graph_lost_edges(const UpGraph *before, const UpGraph *after);

/* The lost edges, toppling and fading as `progress` runs from 0 to 1. */
void up_graph_draw_fall(UpCanvas *canvas, const UpGraph *before, const UpGraph *after,
                        double progress);
