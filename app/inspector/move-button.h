/* A row of a table of moves: the move, what it leaves, its incentive, and whether it wins. */
#pragma once

#include "engine/explain/moves/move-table.h"

#include <gtk/gtk.h>

#define UP_TYPE_MOVE_BUTTON (up_move_button_get_type())
G_DECLARE_FINAL_TYPE(UpMoveButton, up_move_button, UP, MOVE_BUTTON, GtkButton)

/* Takes its own reference. With a NULL table it hides. */
void up_move_button_show(UpMoveButton *self, const UpMoveTable *table, guint row);

/* Borrowed until it shows another; or NULL. */
const UpMove *up_move_button_move(const UpMoveButton *self);
