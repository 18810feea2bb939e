/* What drags, the wheel and the keys do to the orbit of a layer view, in any widget that shows one.
 *
 * Each takes the figure on view, and points in its units. The widget draws the orbit that it gets
 * before it asks again, and saves it when the gesture ends. */
#pragma once

#include "widgets/figures/layers/steering.h"

#include <gtk/gtk.h>

/* A drag turns a stack. It pans the other arrangements; and a stack too, with Shift or with the
 * middle button. `by` is the way that the pointer has come since that figure was made. */
UpOrbit up_orbit_dragged(const UpFigure *figure, UpPoint by, guint button, GdkModifierType keys);

/* The wheel zooms about the pointer; with Shift it pans. `by` is in pixels: see up_wheel_pixels().
 */
UpOrbit up_orbit_scrolled(const UpFigure *figure, UpPoint by, UpPoint pointer,
                          GdkModifierType keys);

/* Page Up and Page Down change the active layer. Shift with an arrow turns a stack, and Ctrl and
 * Shift with one pan. + and − zoom, and 0 fits. [ and ] change the spread, and V the arrangement.
 * False for any other key. */
bool up_orbit_keyed(const UpFigure *figure, guint key, GdkModifierType keys, UpOrbit *orbit);
