/* The explanations of the position on view, each of which opens on a new page. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_WHY_PANEL (up_why_panel_get_type())
G_DECLARE_FINAL_TYPE(UpWhyPanel, up_why_panel, UP, WHY_PANEL, GtkBox)

void up_why_panel_bind(UpWhyPanel *self, const UpModels *models);
