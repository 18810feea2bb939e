/* A position that moves are made on and taken back, for searches. It belongs to one thread.
 *
 * Its *focus* is a box whose squares it keeps in an array. Squares elsewhere are slower to read,
 * and give the same answers. Its *roster* is the men that it keeps track of. */
#pragma once

#include "engine/chess/infinite/chess.h"

typedef struct {
  UpCoord from;
  UpCoord to;
} UpChessMove;

typedef struct UpChessState UpChessState;

/* The roster is every listed man, and the patterns' men in the focus. It fails, naming the limit,
 * if those are more than a position may list. */
UpChessState *up_chess_state_new(const UpChess *start, UpBox focus, GError **error);

/* With no focus and an empty roster. It costs nearly nothing to make, whatever the position. */
UpChessState *up_chess_state_new_light(const UpChess *start);

void up_chess_state_free(UpChessState *state);

/* For budgets. */
gsize up_chess_state_bytes(const UpChessState *state);

/* Borrowed. */
const UpChess *up_chess_state_start(const UpChessState *state);

/* The position as it stands, or NULL beyond a limit. */
UpChess *up_chess_state_position(const UpChessState *state, GError **error);

/* The squares that differ from the start, sorted. With the turn, they are an exact key. */
const UpPlaced *up_chess_state_changes(const UpChessState *state, guint *count);

UpSide up_chess_state_turn(const UpChessState *state);
bool up_chess_state_king(const UpChessState *state, UpSide side, UpCoord *square);
UpMan up_chess_state_at(const UpChessState *state, UpCoord square);
UpHit up_chess_state_cast(const UpChessState *state, UpCoord from, UpDirection line);

/* A side's roster, until the next move. A man keeps his index, and a captured one is no man. A man
 * who is not on it joins it when he moves. */
const UpPlaced *up_chess_state_roster(const UpChessState *state, UpSide side, guint *count);

/* Whether every man of the side is on its roster. */
bool up_chess_state_roster_is_whole(const UpChessState *state, UpSide side);

/* Moves a man, whether or not the rules allow it, and gives the turn to the other side. Returns the
 * man who was captured. */
UpMan up_chess_state_make(UpChessState *state, UpChessMove move);

/* Takes back the last move that is not yet taken back. */
void up_chess_state_unmake(UpChessState *state);

/* Gives the turn to the other side. A second call takes that back. */
void up_chess_state_pass(UpChessState *state);

static inline bool up_chess_move_equal(UpChessMove a, UpChessMove b) {
  return up_coord_equal(a.from, b.from) && up_coord_equal(a.to, b.to);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpChessState, up_chess_state_free)
