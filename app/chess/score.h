/* The moves that were played, as chess writes them, with each variation under the move that it
 * replaces. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

#define UP_TYPE_CHESS_SCORE (up_chess_score_get_type())
G_DECLARE_FINAL_TYPE(UpChessScore, up_chess_score, UP, CHESS_SCORE, GtkBox)

void up_chess_score_bind(UpChessScore *self, const UpModels *models);
