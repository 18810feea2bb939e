/* One player's moves in the position on view, best first, a few at a time. Pointing at one shows it
 * on the canvas, and in Play mode a click plays it. It works only while it is unfolded. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_MOVES_PANEL (up_moves_panel_get_type())
G_DECLARE_FINAL_TYPE(UpMovesPanel, up_moves_panel, UP, MOVES_PANEL, GtkBox)

void up_moves_panel_bind(UpMovesPanel *self, const UpModels *models);
