/* The plot of the values that an announcement leaves, against the distance of its slide. */
#pragma once

#include "engine/explain/chess/countdown.h"
#include "widgets/figures/sketch.h"

/* Draws it round axes of this size. Part i is the ith sample. The height of a transfinite value is
 * the coefficient that grows, and both axes are broken before a sample that lies far out. */
void up_mate_plot_draw(UpSketch *sketch, const UpChessAnnouncement *announcement, UpSize size);

/* Translated: the samples and their supremum in a line, for a screen reader. */
char *up_mate_plot_describe(const UpChessAnnouncement *announcement);
