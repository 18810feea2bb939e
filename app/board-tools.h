/* The strip above the canvas in Edit mode: the selected board's tools, size and actions. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_BOARD_TOOLS (up_board_tools_get_type())
G_DECLARE_FINAL_TYPE(UpBoardTools, up_board_tools, UP, BOARD_TOOLS, GtkBox)

void up_board_tools_bind(UpBoardTools *self, const UpModels *models);

/* The button of one of the selected term's commands, borrowed; or NULL. */
GtkWidget *up_board_tools_command_button(UpBoardTools *self, guint index);
