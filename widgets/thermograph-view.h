/* A thermograph that fills the widget, with a read-out under the pointer. The arrow keys move the
 * read-out from corner to corner, and the accessible name follows it. */
#pragma once

#include "engine/values/analysis.h"

#include <gtk/gtk.h>

#define UP_TYPE_THERMOGRAPH_VIEW (up_thermograph_view_get_type())
G_DECLARE_FINAL_TYPE(UpThermographView, up_thermograph_view, UP, THERMOGRAPH_VIEW, GtkWidget)

/* Takes a new reference. NULL shows nothing. */
void up_thermograph_view_show(UpThermographView *self, UpAnalysis *analysis, bool flipped);
