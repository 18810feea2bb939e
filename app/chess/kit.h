/* What the panels for infinite chess share. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

/* Appends a label that wraps to the box's width. */
GtkLabel *up_box_add_words(gpointer box, const char *css_class, bool is_centred);

/* Appends a button that leaves the focus where it is, and calls `clicked(view)`. */
GtkButton *up_box_add_button(gpointer box, const char *label, GCallback clicked, gpointer view);

/* Plays a legal move of the position on view, and from Edit mode starts the game with it. False
 * while the computer is thinking. */
bool up_models_play_chess(const UpModels *models, UpChessMove move);

/* Shows a move of the position on view on the board, or with NULL none. */
void up_models_ghost_chess(const UpModels *models, const UpChessMove *move);

/* Calls `follow(view, widget, is_within)` when the pointer or the focus enters or leaves. */
typedef void (*UpPointingFunc)(gpointer view, GtkWidget *widget, bool is_within);
void up_widget_follow_pointing(GtkWidget *widget, UpPointingFunc follow, gpointer view);
