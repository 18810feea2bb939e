/* The middle of the window: the page's words, the canvas, its tools, and the game's rules; or the
 * lectern, for a figure. */
#pragma once

#include "app/lectern.h"

#include <adwaita.h>

#define UP_TYPE_STAGE (up_stage_get_type())
G_DECLARE_FINAL_TYPE(UpStage, up_stage, UP, STAGE, GtkBox)

void up_stage_bind(UpStage *self, const UpModels *models);

void up_stage_focus(UpStage *self);

UpLectern *up_stage_lectern(UpStage *self);

/* Offers the games that can be added to the sum. */
void up_stage_choose_game(UpStage *self);

/* One of the selected term's commands (engine/rules/editing.h). */
void up_stage_run_command(UpStage *self, guint index);

/* As up_board_view_widen(). */
void up_stage_widen(UpStage *self, int steps);

/* As up_board_view_window(). */
UpBox up_stage_window(UpStage *self);

/* The size of the view of a board in space; or zero. */
UpSize up_stage_space_room(UpStage *self);

/* As up_board_view_change_layer(), but only at the desk, and while the board has the focus. */
bool up_stage_change_layer(UpStage *self, int steps);
