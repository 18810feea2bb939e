/* The inside of a state, so that the rules can read its squares without a call. */
#pragma once

#include "engine/chess/infinite/state.h"

/* A square of the focus or of the rim round it. */
typedef union {
  struct {
    guint32 kind : 3;
    guint32 side : 1;
    guint32 is_rim : 1;
    guint32 index : 27; /* on the roster */
  };
  guint32 bits; /* 0 for an empty square of the focus */
} UpTile;

/* What a ray meets after it leaves the focus, while nothing has changed out there. */
typedef struct {
  guint32 key;
  UpHit hit;
} UpExit;

struct UpChessState {
  UpChess *start;
  guint dimensions;
  UpSide turn;
  bool has_king[2];
  UpCoord kings[2];

  UpBox focus; /* empty if there are no tiles */
  UpTile *tiles;
  gsize n_tiles;
  gssize origin; /* the index of the focus's low corner */
  gssize rank_stride;
  gssize layer_stride;
  gssize strides[UP_N_LINES];
  bool starts_with_men_outside;
  guint n_changes_outside;
  UpExit *exits;

  GArray *rosters[2]; /* of UpPlaced */
  bool is_whole[2];

  GArray *changes;   /* of UpPlaced, sorted; its length is its room */
  GArray *originals; /* of UpMan: what the start has on each of those squares */
  guint n_changes;
  GArray *history; /* of what takes a move back; its length is its room */
  guint n_made;
};

UpMan up_chess_state_at_outside(const UpChessState *state, UpCoord square);
UpHit up_chess_state_cast_outside(const UpChessState *state, UpCoord from, UpDirection line);

/* For a ray whose last square in the focus is `steps` from its start. */
UpHit up_chess_state_cast_on(const UpChessState *state, UpCoord from, UpDirection line,
                             guint64 steps);

static inline gssize up_tile_index(const UpChessState *state, UpCoord square) {
  return state->origin + (square.x - state->focus.low.x) +
         (square.y - state->focus.low.y) * state->rank_stride +
         (square.z - state->focus.low.z) * state->layer_stride;
}

static inline UpMan up_state_at(const UpChessState *state, UpCoord square) {
  if (!up_box_contains(&state->focus, square))
    return up_chess_state_at_outside(state, square);

  const UpTile tile = state->tiles[up_tile_index(state, square)];
  return (UpMan){tile.kind, tile.side};
}

static inline UpHit up_state_cast(const UpChessState *state, UpCoord from, UpDirection line) {
  if (!up_box_contains(&state->focus, from))
    return up_chess_state_cast_outside(state, from, line);

  const gssize stride = state->strides[line];
  const UpTile *tile = &state->tiles[up_tile_index(state, from) + stride];
  guint64 steps = 1;
  for (; tile->bits == 0; tile += stride)
    steps++;
  if (!tile->is_rim)
    return (UpHit){{tile->kind, tile->side}, steps};
  if (!state->starts_with_men_outside && state->n_changes_outside == 0)
    return UP_NO_HIT;
  return up_chess_state_cast_on(state, from, line, steps - 1);
}
