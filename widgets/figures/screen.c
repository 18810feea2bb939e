#include "widgets/figures/screen.h"

#include "widgets/figures/cairo-canvas.h"

UpPlacement up_figure_fit(const UpFigure *figure, UpSize room, double least_scale,
                          double most_scale) {
  UpSize size = {MAX(figure->size.width, 1), MAX(figure->size.height, 1)};
  double scale = MIN(room.width / size.width, room.height / size.height);
  scale = CLAMP(scale, least_scale, most_scale);
  return (UpPlacement){{MAX(0, (room.width - scale * size.width) / 2),
                        MAX(0, (room.height - scale * size.height) / 2)},
                       scale};
}

void up_figure_show(const UpFigure *figure, cairo_t *cr, UpPalette palette, UpPlacement placement) {
  /* A smaller scale would leave cairo with a matrix that it cannot invert. */
  if (placement.scale > 1e-4)
    up_cairo_render(cr, UP_TARGET_SCREEN, palette, figure,
                    (UpFrame){placement.origin, placement.scale});
}
