/* Queens on a board that is endless upwards and to the right, with its corner at (0,0). They pass
 * through one another, and may share a square.
 *
 * A lone queen's move is her destination, (3,5). Among several it is (7,9)-(3,5). Its cells are the
 * queen's index and the destination, in which UP_FAR stands for any larger coordinate. */
#pragma once

#include "engine/rules/ruleset.h"

enum {
  UP_LIMIT_QUEENS = 100,
  UP_FAR = G_MAXINT,
};

/* Positions share their queens, which never change. */
typedef struct {
  mpz_t x;
  mpz_t y;
  bool is_losing; /* for whoever must move her, if she is alone */
} UpQueen;

typedef struct {
  guint x;
  guint y;
} UpSquare;

/* The lines that she moves along, in the order in which moves are listed. */
typedef enum {
  UP_LINE_LEFT,
  UP_LINE_DOWN,
  UP_LINE_DIAGONAL,
  UP_N_QUEEN_LINES,
} UpLine;

static inline bool up_line_changes_x(UpLine line) {
  return line != UP_LINE_DOWN;
}

static inline bool up_line_changes_y(UpLine line) {
  return line != UP_LINE_LEFT;
}

static inline bool up_square_equal(UpSquare a, UpSquare b) {
  return a.x == b.x && a.y == b.y;
}

extern const UpRuleset up_wythoff;

/* `position` has UP_SHAPE_QUEEN in all of these. */

guint up_queens_count(const UpPosition *position);
const UpQueen *up_queens_get(const UpPosition *position, guint queen);

/* False if an earlier queen stands on the same square: then that one makes the moves of both. */
bool up_queens_is_first_there(const UpPosition *position, guint queen);

/* The squares along a side of the board that it was last edited on, or 0. It is no part of the
 * game or of its text: it only keeps a board from shrinking under the pointer. */
guint up_queens_room(const UpPosition *position);

/* Edits, which return new positions. The index one past the last adds a queen. */
UpPosition *up_queens_put(const UpPosition *position, guint queen, mpz_srcptr x, mpz_srcptr y);
UpPosition *up_queens_place(const UpPosition *position, guint queen, UpSquare square, guint room);
UpPosition *up_queens_remove(const UpPosition *position, guint queen, guint room);

/* With UP_FAR for a larger coordinate. */
UpSquare up_queen_square(const UpQueen *queen);

bool up_queen_reaches(const UpQueen *queen, mpz_srcptr x, mpz_srcptr y);
bool up_queen_reaches_square(const UpQueen *queen, UpSquare square);

/* The move of a queen to a square, legal or not. The caller frees its text. */
UpMove up_queens_move(const UpPosition *position, UpSide side, guint queen, mpz_srcptr x,
                      mpz_srcptr y);
UpMove up_queens_move_to_square(const UpPosition *position, UpSide side, guint queen,
                                UpSquare square);

/* Free it with g_free(). */
char *up_coordinate_text(mpz_srcptr coordinate);

/* For the ruleset. */

/* Reads the digits at `*text`, and passes over them. False if there are none. A number beyond the
 * limit is read as some number beyond the limit. */
bool up_coordinate_scan(const char **text, mpz_ptr coordinate);

UpPosition *up_queens_read(const UpRuleset *ruleset, const UpArgument *arguments, guint n_arguments,
                           GError **error);
void up_queens_print(const UpPosition *position, GString *text);
void up_queens_clear(UpPosition *position);
void up_queens_list_moves(const UpPosition *position, UpSide side, UpMoveList *list);
bool up_queens_read_move(const UpPosition *position, UpSide side, const char *text, UpMove *move);
UpPosition *up_queens_play(const UpPosition *position, UpSide side, const char *text);

extern const UpEditing up_queens_editing;
