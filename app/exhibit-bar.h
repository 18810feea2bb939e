/* The controls under a figure: its steps, its dial, and its offers. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_EXHIBIT_BAR (up_exhibit_bar_get_type())
G_DECLARE_FINAL_TYPE(UpExhibitBar, up_exhibit_bar, UP, EXHIBIT_BAR, GtkBox)

void up_exhibit_bar_bind(UpExhibitBar *self, const UpModels *models);
