/* The cairo back end, which serves the screen, PDF, SVG and PNG. */
#pragma once

#include "widgets/figures/canvas.h"

#include <cairo.h>

typedef enum {
  UP_TARGET_SCREEN, /* lines snap to pixels, and small type is darkened */
  UP_TARGET_IMAGE,  /* lines snap to pixels */
  UP_TARGET_SVG,
  UP_TARGET_PDF,
} UpCairoTarget;

/* Draws within the clip of `cr`, whose units are pixels for a screen or an image. */
void up_cairo_render(cairo_t *cr, UpCairoTarget target, UpPalette palette, const UpFigure *figure,
                     UpFrame frame);

/* Adds the outlines of a run's glyphs to the path of `cr`, or shows them. */
void up_cairo_run(cairo_t *cr, const UpRun *run, UpFrame frame, bool outlines);
