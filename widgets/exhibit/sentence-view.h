/* A typeset sentence, in the type size and the height that the style sheet gives. A long one gets
 * smaller type, so that it never changes the widget's size. */
#pragma once

#include "engine/language/maths.h"

#include <gtk/gtk.h>

#define UP_TYPE_SENTENCE_VIEW (up_sentence_view_get_type())
G_DECLARE_FINAL_TYPE(UpSentenceView, up_sentence_view, UP, SENTENCE_VIEW, GtkWidget)

/* Takes a new reference. NULL hides the widget. */
void up_sentence_view_show(UpSentenceView *self, const UpMaths *sentence);
