/* A typeset value, in the type size and the height that the style sheet gives.
 *
 * What it shows never changes its size: a long value gets smaller type, and then folds, unless
 * the "unfolded" property is set. The "folded" property says that something is left out. Its
 * accessible name is its "caption" property, a colon, and the value in Unicode. */
#pragma once

#include "engine/language/maths.h"
#include "widgets/figures/facts.h"

#include <gtk/gtk.h>

#define UP_TYPE_VALUE_VIEW (up_value_view_get_type())
G_DECLARE_FINAL_TYPE(UpValueView, up_value_view, UP, VALUE_VIEW, GtkWidget)

/* As many characters as a view can show. */
enum {
  UP_VALUE_VIEW_LIMIT = 4000
};

/* These take their own references. NULL shows nothing, and leaves the bare caption as the name. */
void up_value_view_set_maths(UpValueView *self, const UpMaths *maths);
void up_value_view_set_form(UpValueView *self, UpForm *form);
void up_value_view_set_worth(UpValueView *self, const UpWorth *worth);

/* Shows a muted word in place of a value, under an accessible name of its own. */
void up_value_view_set_placeholder(UpValueView *self, const char *word, const char *name);
