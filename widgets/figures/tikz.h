/* The TikZ back end. */
#pragma once

#include "widgets/figures/canvas.h"

/* A file that LaTeX can compile as a document, and also \input within another. The figure is drawn
 * through `frame` onto a page of that size. Fails if TeX's memory could not hold it. */
GBytes *up_tikz_render(const UpFigure *figure, UpPalette palette, UpFrame frame, UpSize page,
                       GError **error);
