/* What the window opens on: the games, and recent documents. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_GALLERY (up_gallery_get_type())
G_DECLARE_FINAL_TYPE(UpGallery, up_gallery, UP, GALLERY, AdwBin)

void up_gallery_bind(UpGallery *self, const UpModels *models);

void up_gallery_focus(UpGallery *self);

/* Lists a file among the recent documents. */
void up_gallery_remember(const char *path);
