/* Under the play bar, in infinite chess: the value as it counts down, the choice of an
 * announcement, and Fast-Forward. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_COUNTDOWN_BAR (up_countdown_bar_get_type())
G_DECLARE_FINAL_TYPE(UpCountdownBar, up_countdown_bar, UP, COUNTDOWN_BAR, GtkBox)

void up_countdown_bar_bind(UpCountdownBar *self, const UpModels *models);
