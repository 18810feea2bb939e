/* The toolbar of an unbounded chess board in Edit mode. While a box is being repeated, it holds the
 * steps instead. */
#pragma once

#include "app/models.h"

#include <adwaita.h>

#define UP_TYPE_CHESS_TOOLS (up_chess_tools_get_type())
G_DECLARE_FINAL_TYPE(UpChessTools, up_chess_tools, UP, CHESS_TOOLS, GtkBox)

/* It also gives the editor's keys to the board. */
void up_chess_tools_bind(UpChessTools *self, const UpModels *models, GtkWidget *board);

/* What can be done with the selection and with the board. Borrowed. */
GMenuModel *up_chess_tools_context_menu(UpChessTools *self);
