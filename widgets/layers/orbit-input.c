#include "widgets/layers/orbit-input.h"

#include "widgets/viewport.h"

#include <math.h>

#define DEGREES_TO_A_PIXEL 0.4
#define KEY_PIXELS 25.0
#define WHEEL_ZOOM 1.2
#define KEY_ZOOM 1.25
#define KEY_SPREAD 1.2

UpOrbit up_orbit_dragged(const UpFigure *figure, UpPoint by, guint button, GdkModifierType keys) {
  if (up_layers_figure_orbit(figure)->arrangement != UP_STACKED || (keys & GDK_SHIFT_MASK) ||
      button == GDK_BUTTON_MIDDLE)
    return up_layers_panned(figure, by);
  return up_layers_turned(figure, DEGREES_TO_A_PIXEL * by.x, DEGREES_TO_A_PIXEL * by.y);
}

UpOrbit up_orbit_scrolled(const UpFigure *figure, UpPoint by, UpPoint pointer,
                          GdkModifierType keys) {
  if (keys & GDK_SHIFT_MASK)
    return up_layers_panned(figure, (UpPoint){-by.x, -by.y});
  return up_layers_zoomed(figure, pow(WHEEL_ZOOM, -by.y / UP_NOTCH_PIXELS), pointer);
}

static bool arrow_keyed(const UpFigure *figure, UpPoint way, GdkModifierType keys, UpOrbit *orbit) {
  const bool pans =
      (keys & GDK_CONTROL_MASK) || up_layers_figure_orbit(figure)->arrangement != UP_STACKED;
  const double pixels = pans ? -2 * KEY_PIXELS : KEY_PIXELS;

  if (!(keys & GDK_SHIFT_MASK))
    return false;
  *orbit = up_orbit_dragged(figure, (UpPoint){pixels * way.x, pixels * way.y}, GDK_BUTTON_PRIMARY,
                            pans ? GDK_SHIFT_MASK : 0);
  return true;
}

static bool plain_keyed(const UpFigure *figure, guint key, UpOrbit *orbit) {
  const UpPoint middle = {figure->size.width / 2, figure->size.height / 2};
  const double spread = up_layers_figure_settled(figure)->spread;
  UpOrbit changed = *up_layers_figure_orbit(figure);

  if (key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down) {
    changed = up_layers_stepped(figure, key == GDK_KEY_Page_Up ? 1 : -1);
  } else if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add) {
    changed = up_layers_zoomed(figure, KEY_ZOOM, middle);
  } else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract) {
    changed = up_layers_zoomed(figure, 1 / KEY_ZOOM, middle);
  } else if (key == GDK_KEY_0) {
    changed = up_orbit_fitted(changed);
  } else if (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright) {
    changed.spread = CLAMP(key == GDK_KEY_bracketleft ? spread / KEY_SPREAD : spread * KEY_SPREAD,
                           UP_LEAST_SPREAD, UP_MOST_SPREAD);
  } else if (key == GDK_KEY_v) {
    changed = up_orbit_fitted(changed);
    changed.arrangement = (changed.arrangement + 1) % UP_N_ARRANGEMENTS;
  } else {
    return false;
  }
  *orbit = changed;
  return true;
}

bool up_orbit_keyed(const UpFigure *figure, guint key, GdkModifierType keys, UpOrbit *orbit) {
  if (keys & GDK_ALT_MASK)
    return false;
  if (key == GDK_KEY_Left || key == GDK_KEY_Right)
    return arrow_keyed(figure, (UpPoint){key == GDK_KEY_Left ? -1 : 1, 0}, keys, orbit);
  if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    return arrow_keyed(figure, (UpPoint){0, key == GDK_KEY_Up ? -1 : 1}, keys, orbit);
  return !(keys & GDK_CONTROL_MASK) && plain_keyed(figure, key, orbit);
}
