/* A button with a picture and a title. */
#pragma once

#include "app/preview.h"
#include "engine/rules/sum.h"

#include <gtk/gtk.h>

#define UP_TYPE_CARD (up_card_get_type())
G_DECLARE_FINAL_TYPE(UpCard, up_card, UP, CARD, GtkButton)

/* `words` are its tooltip and its description. */
UpCard *up_card_new(const char *title, const char *words);

void up_card_set_sum(UpCard *self, const UpSum *sum);

/* The picture appears once a job in the background has computed it. */
void up_card_set_figure(UpCard *self, UpJobs *jobs, const UpExample *example);

/* Appends a card for each impartial game, or for each other one. It activates `action` with the
 * game's name. */
void up_card_add_games(GtkFlowBox *box, bool impartial, const char *action);

/* The card that stands for typed values, and its example. */
UpCard *up_card_new_for_values(void);
UpSum *up_card_example_value(void);
