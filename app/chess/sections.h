/* The rest of the inspector for infinite chess: the value's basis, the plot, and the moves. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_CHESS_SECTIONS (up_chess_sections_get_type())
G_DECLARE_FINAL_TYPE(UpChessSections, up_chess_sections, UP, CHESS_SECTIONS, GtkBox)

/* It calls `opened(view, heading)` when a heading is clicked. */
void up_chess_sections_bind(UpChessSections *self, const UpModels *models, GCallback opened,
                            gpointer view);
