/* The legal moves in infinite chess, ray by ray, each with the value that it leaves. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_CHESS_MOVE_LIST (up_chess_move_list_get_type())
G_DECLARE_FINAL_TYPE(UpChessMoveList, up_chess_move_list, UP, CHESS_MOVE_LIST, GtkBox)

void up_chess_move_list_bind(UpChessMoveList *self, const UpModels *models);
