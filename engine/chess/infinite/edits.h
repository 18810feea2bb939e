/* Edits of a position. Each returns a new one, or fails as up_chess_new() does. An edit of squares
 * that lie in a pattern leaves the rest of the pattern as it was. */
#pragma once

#include "engine/chess/infinite/chess.h"

/* How a box is carried to another place. */
typedef struct {
  UpCoord to;      /* where its lowest corner will be */
  bool mirrors[3]; /* x, y and z are reversed within it */
  bool swaps_colours;
} UpCarry;

/* Sets squares. Putting a king moves that side's king. */
UpChess *up_chess_put(const UpChess *chess, const UpPlaced *men, guint n_men, GError **error);

UpChess *up_chess_with_turn(const UpChess *chess, UpSide turn);

UpChess *up_chess_clear_box(const UpChess *chess, UpBox box, GError **error);

/* Puts the same man on every square. */
UpChess *up_chess_fill_box(const UpChess *chess, UpBox box, UpMan man, GError **error);

/* The box's new place, which may reach just beyond the limit. */
UpBox up_box_carried(UpBox box, const UpCarry *carry);

/* Moves, flips or recolours a box. It replaces all that was in its new place. */
UpChess *up_chess_carry_box(const UpChess *chess, UpBox box, const UpCarry *carry, GError **error);

/* Copies a box of any board, with its lowest corner on `to`. It replaces all that was there. */
UpChess *up_chess_paste(const UpChess *chess, const UpChess *source, UpBox box, UpCoord to,
                        GError **error);

/* Whether a man is among those pasted into `target`. A king is not, if his side keeps its own. */
bool up_chess_takes_pasted(const UpChess *chess, UpBox target, UpMan man);

/* Carries the whole board, with its patterns, as if the square 0,0 were the box. Swapping the
 * colours also passes the turn. */
UpChess *up_chess_carry_all(const UpChess *chess, const UpCarry *carry, GError **error);

/* The same game with the players' parts exchanged: y becomes −y, and White becomes Black. */
UpChess *up_chess_reversed(const UpChess *chess);

/* Its first copy stands in front of all else, and the other copies behind. */
UpChess *up_chess_add_pattern(const UpChess *chess, const UpPattern *pattern, GError **error);

/* Repeats the men of a box, but no king, without end along one vector or two. Listed squares and
 * earlier patterns stay in front. */
UpChess *up_chess_repeat_box(const UpChess *chess, UpBox box, const UpCoord *vectors,
                             guint n_vectors, GError **error);

/* Ends the pattern with this index. Its first copy stays, as far as it shows. */
UpChess *up_chess_end_pattern(const UpChess *chess, guint index, GError **error);

/* The men of a box alone, with no pattern. */
UpChess *up_chess_cut_off(const UpChess *chess, UpBox box, GError **error);
