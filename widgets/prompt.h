/* A popover that asks for one line of text.
 *
 * It emits "answered" with the text, and stays open until the handler pops it down or refuses the
 * answer, which it may do later. */
#pragma once

#include <gtk/gtk.h>

#define UP_TYPE_PROMPT (up_prompt_get_type())
G_DECLARE_FINAL_TYPE(UpPrompt, up_prompt, UP, PROMPT, GtkPopover)

/* `question` is also the entry's accessible name, and `verb` is on the button. */
UpPrompt *up_prompt_new(const char *question, const char *text, const char *verb);

/* For an answer of many lines. Shift and Return starts a new one. */
UpPrompt *up_prompt_new_long(const char *question, const char *text, const char *verb);

void up_prompt_refuse(UpPrompt *self, const char *reason);

/* Adds a second button, and returns it, borrowed. */
GtkWidget *up_prompt_add_button(UpPrompt *self, const char *label);
