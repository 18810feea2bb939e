/* The buttons for the selected board's overlays, and for the span of an endless board. It hides
 * itself for a board that has neither. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_OVERLAY_TOOLS (up_overlay_tools_get_type())
G_DECLARE_FINAL_TYPE(UpOverlayTools, up_overlay_tools, UP, OVERLAY_TOOLS, GtkBox)

void up_overlay_tools_bind(UpOverlayTools *self, const UpModels *models);
