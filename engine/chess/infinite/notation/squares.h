/* Squares, boxes and lists of men as text: 5,6 and 1,1:9,11 and K1,1|p-3,7|_4,4.
 *
 * In each function `dimensions` is the number of coordinates that a square must have. Where it is a
 * pointer to 0, the first square decides. */
#pragma once

#include "engine/chess/infinite/pattern.h"

/* These read a whole text, which may have spaces anywhere but within a number. */
bool up_chess_read_square(const char *text, guint dimensions, UpCoord *square, GError **error);

/* Two opposite corners with a colon between them, or one square. */
bool up_chess_read_box(const char *text, guint dimensions, UpBox *box, GError **error);

/* Of UpBox: boxes and squares, parted by bars or spaces. */
GArray *up_chess_read_boxes(const char *text, guint dimensions, GError **error);

/* Of UpPlaced, parted in the same way. An underscore stands for no man. */
GArray *up_chess_read_men(const char *text, guint dimensions, GError **error);

void up_box_print(UpBox box, guint dimensions, GString *text);
void up_placed_print(const UpPlaced *men, guint count, guint dimensions, GString *text);

/* Whether a square's coordinates start here. */
bool up_chess_is_at_coord(const char *at);

/* These pass what they read, in a text that up_chess_text_clean() has made. */
bool up_chess_scan_integer(const char **cursor, gint64 *integer, GError **error);
bool up_chess_scan_coord(const char **cursor, guint *dimensions, UpCoord *square, GError **error);
bool up_chess_scan_box(const char **cursor, guint *dimensions, UpBox *box, GError **error);

/* Passes a man's letter or figurine, or an underscore. False if there is none. */
bool up_chess_scan_man(const char **cursor, UpMan *man);

/* Fails, quoting the word at the cursor with a format that has one %s. */
bool up_chess_refuse_word(GError **error, const char *format, const char *at);
