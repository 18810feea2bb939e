/* The main window: the gallery, or a document's pages, canvas and inspector. */
#pragma once

#include "app/jobs.h"

#include <adwaita.h>

#define UP_TYPE_WINDOW (up_window_get_type())
G_DECLARE_FINAL_TYPE(UpWindow, up_window, UP, WINDOW, AdwApplicationWindow)

/* `argument` is a file, an expression, or NULL for the gallery. */
UpWindow *up_window_new(GtkApplication *application, UpJobs *jobs, const char *argument);
