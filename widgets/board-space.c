/* Moving the view of a board in space. Its orbit travels in the camera, as a flat board's view
 * does. */
#include "widgets/board-chess.h"

#include "widgets/layers/orbit-input.h"

#include <math.h>

#define BUTTON_ZOOM_STEP 1.5
#define READABLE_PITCH 20.0
#define READABLE_SPREAD 4.0

static const UpFigure *layers_of(const UpBoardView *self) {
  return up_board_chess_position(self) != NULL && up_board_is_filled(self)
             ? up_space_board_layers(up_board_chess_figure(self))
             : NULL;
}

bool up_board_is_in_space(const UpBoardView *self) {
  return layers_of(self) != NULL;
}

const UpFigure *up_board_view_layers(UpBoardView *self) {
  return layers_of(self);
}

static UpCamera camera_of(const UpBoardView *self) {
  const UpCamera camera = up_board_chess_camera(self);

  return up_camera_or_frame(&camera, self->scene.block->sum->terms[0]);
}

gint64 up_board_space_layer(const UpBoardView *self) {
  const UpCamera camera = camera_of(self);

  return up_camera_layer(&camera);
}

/* The keyboard's place, and a man who is being dragged, go with the active layer. */
void up_board_space_look(UpBoardView *self, UpOrbit orbit) {
  UpCamera camera = camera_of(self);
  const gint64 before = up_camera_layer(&camera);

  camera.orbit = orbit;
  camera.square.z = orbit.has_active ? orbit.active : before;
  if (camera.square.z != before) {
    up_board_chess_input(self)->pressed_layer = camera.square.z;
    if (self->focus.kind == UP_PART_COORD)
      self->focus.layer = (guint)camera.square.z;
  }
  up_board_chess_look_through(self, camera);
}

static void steer(UpBoardView *self, UpOrbit orbit) {
  up_board_space_stop_glide(self);
  up_board_space_look(self, orbit);
}

/* A flat view always has an active layer. */
void up_board_view_set_orbit(UpBoardView *self, const UpOrbit *orbit) {
  if (!up_board_is_in_space(self))
    return;
  steer(self, orbit->arrangement == UP_FLAT && !orbit->has_active
                  ? up_orbit_with_active(*orbit, up_board_space_layer(self))
                  : *orbit);
  if (self->dragging == NULL)
    up_board_chess_rest(self);
}

void up_board_space_change_layer(UpBoardView *self, int steps) {
  const UpOrbit *orbit = up_layers_figure_orbit(layers_of(self));
  const gint64 z = up_board_space_layer(self) + (orbit->has_active || self->keyboard ? steps : 0);
  const UpOrbit changed =
      up_orbit_with_active(*orbit, CLAMP(z, -UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE));

  up_board_view_set_orbit(self, &changed);
}

static UpPoint point_in_layers(const UpBoardView *self, UpPoint pixel) {
  const UpPoint point = up_board_chess_point(self, pixel);
  const UpPoint origin = up_space_board_origin(up_board_chess_figure(self));

  return (UpPoint){point.x - origin.x, point.y - origin.y};
}

void up_board_space_drag(UpBoardView *self, UpPoint pixels, bool pans) {
  const double scale = self->placement.scale;

  steer(self, up_orbit_dragged(layers_of(self), (UpPoint){pixels.x / scale, pixels.y / scale},
                               GDK_BUTTON_PRIMARY, pans ? GDK_SHIFT_MASK : 0));
}

void up_board_space_scroll(UpBoardView *self, UpPoint pixels, GdkModifierType state) {
  steer(self,
        up_orbit_scrolled(layers_of(self), pixels, point_in_layers(self, self->pointer), state));
}

void up_board_space_pinch(UpBoardView *self, double factor, UpPoint pixel) {
  steer(self, up_layers_zoomed(layers_of(self), factor, point_in_layers(self, pixel)));
}

bool up_board_space_press_name(UpBoardView *self, UpPoint point) {
  const UpPoint origin = up_space_board_origin(up_board_chess_figure(self));
  UpOrbit orbit = *up_layers_figure_orbit(layers_of(self));
  gint64 z = 0;

  if (!up_layers_figure_name_at(layers_of(self), (UpPoint){point.x - origin.x, point.y - origin.y},
                                &z))
    return false;
  if (orbit.has_active && orbit.active == z)
    orbit.has_active = false;
  else
    orbit = up_orbit_with_active(orbit, z);
  up_board_view_set_orbit(self, &orbit);
  return true;
}

UpOrbit up_board_space_close_up(const UpBoardView *self, UpCoord square) {
  const UpFigure *layers = layers_of(self);
  UpOrbit orbit = up_layers_centred(layers, up_locus(square));

  if (up_layers_figure_pitch(layers) < READABLE_PITCH)
    orbit.span = MIN(layers->size.width, layers->size.height) / (1.6 * READABLE_PITCH);
  if (orbit.spread <= 0 && up_layers_figure_settled(layers)->spread < READABLE_SPREAD)
    orbit.spread = READABLE_SPREAD;
  orbit.span = MAX(orbit.span, UP_LEAST_ORBIT_SPAN);
  if (orbit.is_clipped && (square.z < orbit.lowest || square.z > orbit.highest)) {
    const gint64 shift = square.z - CLAMP(square.z, orbit.lowest, orbit.highest);

    orbit.lowest += shift;
    orbit.highest += shift;
  }
  return orbit.has_active ? up_orbit_with_active(orbit, square.z) : orbit;
}

void up_board_space_reveal(UpBoardView *self, UpCoord square, bool activates) {
  const UpOrbit orbit = *up_layers_figure_orbit(layers_of(self));

  if ((activates || orbit.has_active) && square.z != up_board_space_layer(self))
    steer(self, up_orbit_with_active(orbit, square.z));
  if (!up_space_board_shows(up_board_chess_figure(self), square))
    steer(self, up_board_space_close_up(self, square));
}

void up_board_space_press_button(UpBoardView *self, UpChessButton button) {
  const UpFigure *layers = layers_of(self);
  const UpOrbit fitted = up_orbit_fitted(*up_layers_figure_orbit(layers));

  if (button == UP_CHESS_FIT)
    up_board_view_set_orbit(self, &fitted);
  else
    steer(self, up_layers_zoomed(
                    layers, button == UP_CHESS_ZOOM_IN ? BUTTON_ZOOM_STEP : 1 / BUTTON_ZOOM_STEP,
                    (UpPoint){layers->size.width / 2, layers->size.height / 2}));
}

/* Shift and an arrow selects in Edit mode, so Ctrl and an arrow turns as well. */
bool up_board_space_key(UpBoardView *self, guint key, GdkModifierType state) {
  const UpPoint way = up_board_key_direction(key);
  const bool turns = state == GDK_CONTROL_MASK && (way.x != 0 || way.y != 0);
  UpOrbit orbit;

  if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down ||
      !up_orbit_keyed(layers_of(self), key, turns ? GDK_SHIFT_MASK : state, &orbit))
    return false;
  up_board_view_set_orbit(self, &orbit);
  return true;
}

UpCoord up_board_space_home(const UpBoardView *self) {
  const UpChess *chess = up_board_chess(self);
  UpCoord square;

  if (!up_chess_king(chess, up_chess_turn(chess), &square) ||
      !up_space_board_shows(up_board_chess_figure(self),
                            (UpCoord){square.x, square.y, up_board_space_layer(self)}))
    square = up_layers_figure_settled(layers_of(self))->centre.square;
  square.z = up_board_space_layer(self);
  return square;
}
