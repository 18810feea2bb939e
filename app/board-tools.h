/* The strip above the canvas in Edit mode: the selected board's tools, size and actions. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_BOARD_TOOLS (up_board_tools_get_type())
G_DECLARE_FINAL_TYPE(UpBoardTools, up_board_tools, UP, BOARD_TOOLS, GtkBox)

void up_board_tools_bind(UpBoardTools *self, const UpModels *models);

/* The number of tools that such a position is edited with, which may be 0. */
guint up_term_n_tools(const UpPosition *term);

/* How a tool is used, translated; or NULL if that needs no telling. */
const char *up_term_tool_help(const UpPosition *term, guint tool);
