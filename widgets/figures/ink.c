/* The back end that draws nothing, and finds the bounds of the marks. */
#include "widgets/figures/canvas.h"

/* Beyond every figure, and small enough to add to without losing a point's fraction. */
#define FAR 1e10

typedef struct {
  UpCanvas canvas;
  bool any;
  UpRect bounds;
} InkCanvas;

static void include(UpCanvas *canvas, UpRect rect) {
  InkCanvas *self = (InkCanvas *)canvas;
  self->bounds = self->any ? up_rect_union(self->bounds, rect) : rect;
  self->any = true;
}

static void measure_path(UpCanvas *canvas, const UpPathStep *steps, guint n_steps,
                         const UpStyle *style) {
  double width = style->stroke == UP_ROLE_NONE ? 0 : style->width;
  for (guint i = 0; i < n_steps; i++)
    for (guint j = 0; j < up_step_n_points(steps[i].kind); j++)
      include(canvas, up_rect_around(steps[i].points[j], width, width));
}

static void measure_label(UpCanvas *canvas, const UpLabel *label, UpFrame frame,
                          G_GNUC_UNUSED double held, G_GNUC_UNUSED UpRole role) {
  if (label->ink.width > 0)
    include(canvas, up_frame_rect(frame, label->ink));
}

static void measure_piece(UpCanvas *canvas, G_GNUC_UNUSED UpPiece piece, UpRect square) {
  include(canvas, square);
}

static void measure_mosaic(UpCanvas *canvas, G_GNUC_UNUSED const UpMosaic *mosaic, UpRect place) {
  include(canvas, place);
}

UpRect up_figure_ink(const UpFigure *figure) {
  static const UpBackEnd back_end = {measure_path, measure_label, measure_piece, measure_mosaic};
  InkCanvas self = {.any = false};
  up_canvas_render(&self.canvas, &back_end, figure, (UpFrame){.scale = 1},
                   (UpRect){-FAR, -FAR, 2 * FAR, 2 * FAR});
  return self.bounds;
}
