/* The option of `export` that chooses the squares of an unbounded board. */
#pragma once

#include "engine/document/document.h"

/* Sets the box, which lies in one layer, and the index of the block that it is on. Fails unless the
 * page's first sum is one unbounded board. */
bool up_window_option_read(const char *text, const UpPage *page, UpBox *window, guint *index,
                           GError **error);
