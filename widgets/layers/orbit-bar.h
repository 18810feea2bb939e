/* The controls of a layer view: its arrangement, the active layer, the spread and the range.
 *
 * Signal: "changed", with the UpOrbit that the user asks for, which handlers borrow. */
#pragma once

#include "widgets/figures/layers/figure.h"

#include <gtk/gtk.h>

#define UP_TYPE_ORBIT_BAR (up_orbit_bar_get_type())
G_DECLARE_FINAL_TYPE(UpOrbitBar, up_orbit_bar, UP, ORBIT_BAR, GtkBox)

/* Shows the state of a layer view, and keeps nothing of the figure. NULL hides the bar. Do not call
 * it while GTK is laying widgets out. */
void up_orbit_bar_show(UpOrbitBar *self, const UpFigure *figure);
