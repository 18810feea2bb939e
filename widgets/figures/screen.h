/* Showing a figure in a widget: where it goes, and drawing it there. */
#pragma once

#include "widgets/figures/figure.h"
#include "widgets/figures/palette.h"

#include <cairo.h>

/* The figure's point p is at the pixel origin + scale * p. */
typedef struct {
  UpPoint origin;
  double scale;
} UpPlacement;

/* Scales at which boards can still be clicked, and not yet absurdly large. */
#define UP_LEAST_BOARD_SCALE 0.35
#define UP_MOST_BOARD_SCALE 5.0

/* Centres the figure in `room`, as large as fits within the two scales. If it overflows even at the
 * least, it starts at 0 in that direction: subtract a scroll offset from the origin. */
UpPlacement up_figure_fit(const UpFigure *figure, UpSize room, double least_scale,
                          double most_scale);

/* Draws what lies within the clip of `cr`, and no background. Pieces come from sprites that are
 * cached for each thread. */
void up_figure_show(const UpFigure *figure, cairo_t *cr, UpPalette palette, UpPlacement placement);

/* From a pixel to the figure's point. */
static inline UpPoint up_placement_to_figure(UpPlacement placement, double x, double y) {
  return (UpPoint){(x - placement.origin.x) / placement.scale,
                   (y - placement.origin.y) / placement.scale};
}

/* From the figure's rectangle to pixels. */
static inline UpRect up_placement_to_pixels(UpPlacement placement, UpRect rect) {
  return (UpRect){placement.origin.x + placement.scale * rect.x,
                  placement.origin.y + placement.scale * rect.y, placement.scale * rect.width,
                  placement.scale * rect.height};
}
