/* A button with a picture of a sum, a title and a few words. */
#pragma once

#include "engine/rules/sum.h"

#include <gtk/gtk.h>

#define UP_TYPE_CARD (up_card_get_type())
G_DECLARE_FINAL_TYPE(UpCard, up_card, UP, CARD, GtkButton)

/* `words` may be NULL. */
UpCard *up_card_new(const char *title, const char *words);

void up_card_set_sum(UpCard *self, const UpSum *sum);

/* Appends a card for each registered game, which activates `action` with the game's name. */
void up_card_add_games(GtkFlowBox *box, const char *action, bool with_rules);

/* The card that stands for typed values, and its example. */
UpCard *up_card_new_for_values(bool with_rules);
UpSum *up_card_example_value(void);
