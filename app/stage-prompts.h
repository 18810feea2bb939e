/* The popovers of the canvas. Each opens at a rectangle of `parent`, and applies its own answer. */
#pragma once

#include "app/models.h"

#include <gtk/gtk.h>

/* Offers the games and a typed value, to add to the sum. */
void up_prompt_for_game(const UpModels *models, GtkWidget *parent, const GdkRectangle *at);

/* Asks for a value or a position to take the place of a term. */
void up_prompt_for_term(const UpModels *models, guint term, GtkWidget *parent,
                        const GdkRectangle *at);

/* Asks for a heap's size: a new one in Edit mode, and a move in Play mode. */
void up_prompt_for_heap(const UpModels *models, guint term, guint heap, GtkWidget *parent,
                        const GdkRectangle *at);
