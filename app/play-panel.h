/* The inspector's section for Play mode: who plays, and the moves so far. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_PLAY_PANEL (up_play_panel_get_type())
G_DECLARE_FINAL_TYPE(UpPlayPanel, up_play_panel, UP, PLAY_PANEL, GtkBox)

void up_play_panel_bind(UpPlayPanel *self, const UpModels *models);
