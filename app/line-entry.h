/* The expression line's entry, with its history, its completions and one line of comment.
 *
 * It emits "entered" with the text. Up and Down recall earlier lines, and Tab completes a name. */
#pragma once

#include "engine/language/result.h"

#include <gtk/gtk.h>

#define UP_TYPE_LINE_ENTRY (up_line_entry_get_type())
G_DECLARE_FINAL_TYPE(UpLineEntry, up_line_entry, UP, LINE_ENTRY, GtkBox)

/* Shows text that the user did not type, and clears the comment. */
void up_line_entry_show(UpLineEntry *self, const char *text);

/* Shows the text as the user's own, and enters it. */
void up_line_entry_enter(UpLineEntry *self, const char *text);

/* True if it has the focus, and holds something that the user has typed and not yet entered. */
bool up_line_entry_is_typing(UpLineEntry *self);

bool up_line_entry_has_focus(UpLineEntry *self);
void up_line_entry_focus(UpLineEntry *self);

void up_line_entry_comment(UpLineEntry *self, const char *comment);

/* Marks the character at `column`, counted from 1, unless that is 0. */
void up_line_entry_complain(UpLineEntry *self, const char *complaint, guint column);

/* The user's own names, for completion. Takes a new reference. */
void up_line_entry_set_scope(UpLineEntry *self, const UpScope *scope);
