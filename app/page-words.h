/* A page's title and text, as high as they need at their width, up to a limit beyond which they
 * scroll. A scrolled window alone would ask for the height of one line. */
#pragma once

#include "engine/document/document.h"

#include <gtk/gtk.h>

#define UP_TYPE_PAGE_WORDS (up_page_words_get_type())
G_DECLARE_FINAL_TYPE(UpPageWords, up_page_words, UP, PAGE_WORDS, GtkWidget)

/* The text is that of the blocks from `first` on. The widget is hidden if it has no words. */
void up_page_words_show(UpPageWords *self, const UpPage *page, guint first);
