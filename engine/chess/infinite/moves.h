/* The rules of Evans and Hamkins, once for two and three dimensions.
 *
 * A pawn steps once along y. There is no double step, promotion, castling, en passant or rule on
 * repetition. In space a rook has 6 directions, a bishop 12, and a queen and a king 18, and a pawn
 * captures in 4. No move captures a king. */
#pragma once

#include "engine/chess/infinite/state.h"

/* The legal moves of one man in one direction: those of `first` to `last` steps. */
typedef struct {
  UpCoord from;
  guint64 first;
  guint64 last; /* UP_ENDLESS for an endless ray */
  UpDirection direction;
  UpMan mover;
  UpMan captured; /* by the last of them, if it captures */
} UpSlide;

enum {
  UP_MOST_SLIDES = UP_N_LINES, /* of one man */
};

static inline UpChessMove up_slide_move(const UpSlide *slide, guint64 steps) {
  return (UpChessMove){slide->from, up_coord_step(slide->from, slide->direction, steps)};
}

/* Narrows a slide to the moves that end in a box. False if there is none. */
bool up_slide_clip(UpSlide *slide, const UpBox *box);

/* Whether a man attacks what lies so many steps away, if nothing is between. */
bool up_man_attacks(UpMan man, UpDirection direction, guint64 steps);

/* Bit d is set if the man can ever move in direction d. */
guint32 up_man_directions(UpMan man, guint dimensions);

/* Whether a man of `side` attacks a square. It sets `attacker`, unless that is NULL, to one who
 * does.
 */
bool up_chess_is_attacked(const UpChessState *state, UpCoord square, UpSide side,
                          UpPlaced *attacker);

bool up_chess_is_in_check(const UpChessState *state, UpSide side);

/* Fills in the slides of the man on a square, and counts them. There are none unless it is his
 * turn.
 */
guint up_chess_slides_from(const UpChessState *state, UpCoord square,
                           UpSlide slides[UP_MOST_SLIDES]);

/* Appends the UpSlide of every man on the roster of the side to move, and of any other who is seen
 * to answer a check. True if the side has no other legal move. */
bool up_chess_add_slides(const UpChessState *state, GArray *slides);

/* For counting effort: how many squares of a long line of check that function looks at. */
guint up_chess_far_squares_to_answer(const UpChessState *state);

/* Appends the UpSlide of the men on some squares. */
void up_chess_add_slides_from(const UpChessState *state, const UpCoord *squares, guint n_squares,
                              GArray *slides);

/* Fills in the squares of the men who may move to a square, and counts them. */
guint up_chess_movers_to(const UpChessState *state, UpCoord square,
                         UpCoord movers[UP_N_DIRECTIONS]);

bool up_chess_is_legal(const UpChessState *state, UpChessMove move);
