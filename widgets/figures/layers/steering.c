#include "widgets/figures/layers/steering.h"

#include "widgets/figures/layers/figure-private.h"

#include <math.h>

/* No zoom makes everything smaller than this share of the room. */
#define LEAST_SHARE 0.2

UpOrbit up_layers_turned(const UpFigure *figure, double turn, double tilt) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  UpOrbit orbit = self->given;

  orbit.has_turn = orbit.has_tilt = true;
  orbit.turn = remainder(self->orbit.turn + turn, 360);
  orbit.tilt = CLAMP(self->orbit.tilt + tilt, -90, 90);
  return orbit;
}

UpOrbit up_layers_centred(const UpFigure *figure, UpLocus centre) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  UpOrbit orbit = self->given;

  orbit.span = self->orbit.span;
  orbit.centre = centre;
  return orbit;
}

UpOrbit up_layers_panned(const UpFigure *figure, UpPoint by) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;

  return up_layers_centred(
      figure, up_projection_slide(&self->projection, self->orbit.centre, (UpPoint){-by.x, -by.y}));
}

UpOrbit up_layers_zoomed(const UpFigure *figure, double factor, UpPoint still) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  const double before = self->orbit.span;
  const double most = MIN(UP_MOST_ORBIT_SPAN, MAX(before, self->fitted_span / LEAST_SHARE));
  const double span = CLAMP(before / factor, UP_LEAST_ORBIT_SPAN, most);
  const double share = span / before - 1;
  const UpPoint middle = up_rect_centre(self->stage);
  UpOrbit orbit = up_layers_panned(
      figure, (UpPoint){share * (still.x - middle.x), share * (still.y - middle.y)});

  orbit.span = span;
  return orbit;
}

UpOrbit up_orbit_with_active(UpOrbit orbit, gint64 z) {
  orbit.has_active = true;
  orbit.active = z;
  if (orbit.is_clipped) {
    orbit.lowest = MIN(orbit.lowest, z);
    orbit.highest = MAX(orbit.highest, z);
  }
  return orbit;
}

UpOrbit up_layers_stepped(const UpFigure *figure, int by) {
  const UpLayersFigure *self = (const UpLayersFigure *)figure;
  const UpOrbit *now = &self->orbit;
  const UpBox box = self->model->is_unbounded ? up_box_of_all(3) : self->model->box;
  const gint64 z = now->has_active ? now->active + by : by > 0 ? now->lowest : now->highest;

  return up_orbit_with_active(self->given, CLAMP(z, box.low.z, box.high.z));
}
