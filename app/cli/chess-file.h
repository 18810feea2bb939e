/* The outputs of `export` that hold a chess position as text: .fen and .icn. */
#pragma once

#include "engine/document/document.h"

bool up_output_is_chess(const char *path);

/* Why the page's first sum cannot go in such a file, or NULL if it can. */
const char *up_chess_file_check(const UpPage *page, const char *path);

/* The file's one line, after that check. `window` cuts off an unbounded board, and may be NULL. It
 * sets `note`, to NULL or to what the file cannot say. */
char *up_chess_file_line(const UpPage *page, const char *path, const UpBox *window, char **note,
                         GError **error);
