/* Operators applied to the value on view, and the classes that it belongs to. It works only while
 * it is unfolded. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_OPERATORS_PANEL (up_operators_panel_get_type())
G_DECLARE_FINAL_TYPE(UpOperatorsPanel, up_operators_panel, UP, OPERATORS_PANEL, GtkBox)

void up_operators_panel_bind(UpOperatorsPanel *self, const UpModels *models);
