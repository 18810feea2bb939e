/* The heading of a section that folds: an arrow, and its "title" property. */
#pragma once

#include <gtk/gtk.h>

#define UP_TYPE_FOLD_BUTTON (up_fold_button_get_type())
G_DECLARE_FINAL_TYPE(UpFoldButton, up_fold_button, UP, FOLD_BUTTON, GtkToggleButton)
