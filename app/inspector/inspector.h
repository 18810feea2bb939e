/* The panel beside the canvas: the value and the verdict, above sections that fold. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_INSPECTOR (up_inspector_get_type())
G_DECLARE_FINAL_TYPE(UpInspector, up_inspector, UP, INSPECTOR, AdwBin)

void up_inspector_bind(UpInspector *self, const UpModels *models);
