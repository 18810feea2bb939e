/* The orbits that follow from the one that a layer view was drawn for. */
#pragma once

#include "widgets/figures/layers/figure.h"

/* By so many degrees. A view that was fitted stays so. */
UpOrbit up_layers_turned(const UpFigure *figure, double turn, double tilt);

/* The picture moves by so much. */
UpOrbit up_layers_panned(const UpFigure *figure, UpPoint by);

/* Nearer by a factor, as far as it can be, with one point of the figure kept still. */
UpOrbit up_layers_zoomed(const UpFigure *figure, double factor, UpPoint still);

/* With a point of space in the middle, at the same scale. */
UpOrbit up_layers_centred(const UpFigure *figure, UpLocus centre);

/* So many layers up, within the model's unless it is unbounded. If none was active, the lowest or
 * the highest becomes so. */
UpOrbit up_layers_stepped(const UpFigure *figure, int by);

/* With a layer active, and the range widened to it. */
UpOrbit up_orbit_with_active(UpOrbit orbit, gint64 z);

/* The view fits everything again. */
static inline UpOrbit up_orbit_fitted(UpOrbit orbit) {
  orbit.span = 0;
  orbit.centre = (UpLocus){0};
  return orbit;
}
