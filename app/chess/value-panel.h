/* The head of the inspector for infinite chess: the value, and what it means. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_CHESS_VALUE_PANEL (up_chess_value_panel_get_type())
G_DECLARE_FINAL_TYPE(UpChessValuePanel, up_chess_value_panel, UP, CHESS_VALUE_PANEL, GtkBox)

void up_chess_value_panel_bind(UpChessValuePanel *self, const UpModels *models);
