/* The sidebar: the document's pages, each with a picture. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_PAGES_PANEL (up_pages_panel_get_type())
G_DECLARE_FINAL_TYPE(UpPagesPanel, up_pages_panel, UP, PAGES_PANEL, GtkBox)

void up_pages_panel_bind(UpPagesPanel *self, const UpModels *models);

/* Asks for a new title for the current page. */
void up_pages_panel_rename(UpPagesPanel *self);
