/* The strip above the canvas in Play mode: whose turn it is, and what the computer can offer. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_PLAY_BAR (up_play_bar_get_type())
G_DECLARE_FINAL_TYPE(UpPlayBar, up_play_bar, UP, PLAY_BAR, GtkBox)

void up_play_bar_bind(UpPlayBar *self, const UpModels *models);
