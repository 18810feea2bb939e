/* The dialog that writes the page, a board or the thermograph to a file, with a preview. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_EXPORT_DIALOG (up_export_dialog_get_type())
G_DECLARE_FINAL_TYPE(UpExportDialog, up_export_dialog, UP, EXPORT_DIALOG, AdwWindow)

/* It exports the current page as it is now. `window` is as from up_stage_window(), and `room` as
 * from up_stage_space_room(). */
void up_export_dialog_open(GtkWindow *parent, const UpModels *models, UpBox window, UpSize room);
