/* Figures put together at chosen places, with the lines of moves between them. */
#pragma once

#include "widgets/figures/tree/tree-layout.h"

/* An empty one, which grows to hold what is added. */
UpFigure *up_collage_new(void);

/* Takes the piece, and returns where it lies. The piece's parts become the collage's. */
UpRect up_collage_add(UpFigure *collage, UpFigure *piece, UpPoint at, UpAnchor anchor);

/* Takes the description. The part's index is the caller's to choose. */
void up_collage_add_part(UpFigure *collage, UpRect rect, guint index, char *description);

void up_collage_add_edge(UpFigure *collage, UpPoint from, UpPoint to, UpSide side);

/* A rounded plate, which lies under the pieces. */
void up_collage_add_plate(UpFigure *collage, UpRect rect, UpStyle style);

/* Takes the figure, and shrinks it by `scale`, or more if it would not fit. It has no parts. */
UpFigure *up_shrunk_figure_new(UpFigure *figure, double scale, UpSize room);
