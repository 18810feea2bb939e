/* What the stage shows for a figure: its drawing, its sentence, and its controls. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_LECTERN (up_lectern_get_type())
G_DECLARE_FINAL_TYPE(UpLectern, up_lectern, UP, LECTERN, GtkBox)

void up_lectern_bind(UpLectern *self, const UpModels *models);

void up_lectern_focus(UpLectern *self);

/* A factor of 0 fits the drawing to the view. */
void up_lectern_zoom(UpLectern *self, double factor);

/* False unless a layer view has the focus. */
bool up_lectern_change_layer(UpLectern *self, int steps);
