/* Phrases that several parts of the window use. */
#pragma once

#include "engine/language/result.h"
#include <stdbool.h>

/* An error's message as a sentence, with a capital and a full stop. */
char *up_error_sentence(const GError *error);

/* A page's title, or "Page 3" if it has none. `index` counts from 0. */
char *up_page_caption(const char *title, guint index);

/* The text of a sum for an entry, or NULL if it is too long. The empty sum has an empty text. */
char *up_sum_short_text(const UpSum *sum);

/* The same for any result. */
char *up_result_short_text(const UpResult *result);
