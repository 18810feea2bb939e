/* An exhibit with a layer view: the drawing fills the widget, and input changes the orbit. */
#include "widgets/exhibit/exhibit-view-private.h"
#include "widgets/layers/orbit-input.h"

#define LARGE_SCALE 1.4
#define UNKNOWN_ROOM ((UpSize){640, 480})

double up_exhibit_view_orbited_scale(const UpExhibitView *self) {
  return self->large ? LARGE_SCALE : 1;
}

void up_exhibit_view_draw_orbited(UpExhibitView *self) {
  const double scale = up_exhibit_view_orbited_scale(self);
  const UpSize room = self->room.width > 0 ? self->room : UNKNOWN_ROOM;

  up_figure_free(self->figure);
  self->orbited = self->exhibit->kind->draw_orbited(
      self->exhibit, &self->orbit, (UpSize){room.width / scale, room.height / scale});
  self->figure = self->orbited.whole;
}

const UpFigure *up_exhibit_view_layers(UpExhibitView *self) {
  if (!up_exhibit_view_is_orbited(self))
    return NULL;
  if (self->figure == NULL)
    up_exhibit_view_draw_orbited(self);
  return self->orbited.layers;
}

static void look(UpExhibitView *self, UpOrbit orbit) {
  self->orbit = orbit;
  if (up_exhibit_view_is_orbited(self))
    up_exhibit_view_draw_orbited(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void up_exhibit_view_set_orbit(UpExhibitView *self, const UpOrbit *orbit) {
  if (!self->panning && !up_orbit_equal(orbit, &self->orbit))
    look(self, *orbit);
}

void up_exhibit_view_save_orbit(UpExhibitView *self) {
  const UpOrbit orbit = self->orbit;

  g_signal_emit_by_name(self, "orbited", &orbit);
}

void up_exhibit_view_steer(UpExhibitView *self, UpOrbit orbit) {
  look(self, orbit);
  up_exhibit_view_follow_pointer(self);
  if (!self->panning)
    up_exhibit_view_save_orbit(self);
}

UpPoint up_exhibit_view_in_layers(const UpExhibitView *self, UpPoint pixel) {
  const UpPoint point = up_placement_to_figure(up_exhibit_view_placement(self), pixel.x, pixel.y);

  return (UpPoint){point.x - self->orbited.origin.x, point.y - self->orbited.origin.y};
}

bool up_exhibit_view_pick_layer(UpExhibitView *self, UpPoint pixel) {
  const UpFigure *layers = up_exhibit_view_layers(self);
  gint64 z = 0;

  if (layers == NULL ||
      !up_layers_figure_name_at(layers, up_exhibit_view_in_layers(self, pixel), &z))
    return false;

  UpOrbit orbit = up_orbit_with_active(*up_layers_figure_orbit(layers), z);
  orbit.has_active = !self->orbit.has_active || self->orbit.active != z;
  up_exhibit_view_steer(self, orbit);
  return true;
}

bool up_exhibit_view_change_layer(UpExhibitView *self, int steps) {
  const UpFigure *layers = up_exhibit_view_layers(self);

  if (layers != NULL)
    up_exhibit_view_steer(self, up_layers_stepped(layers, steps));
  return layers != NULL;
}
