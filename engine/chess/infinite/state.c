#include "engine/chess/infinite/ground.h"
#include "engine/chess/infinite/state-private.h"

#include <string.h>

enum {
  MOST_TILES = 1 << 22,
  EXIT_BITS = 12,
  OFF_ROSTER = G_MAXINT,
};

typedef struct {
  UpChessMove move;
  UpMan mover;
  UpMan captured;
  guint mover_index;
  guint captured_index;
  bool has_joined; /* the mover was not on the roster */
} Undo;

UpChessState *up_chess_state_new_light(const UpChess *start) {
  UpChessState *state = g_new0(UpChessState, 1);

  state->start = up_chess_ref(start);
  state->dimensions = up_chess_dimensions(start);
  state->turn = up_chess_turn(start);
  state->focus = UP_EMPTY_BOX;
  state->starts_with_men_outside = true;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    state->has_king[side] = up_chess_king(start, side, &state->kings[side]);
    state->rosters[side] = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  }
  state->changes = g_array_new(FALSE, FALSE, sizeof(UpPlaced));
  state->originals = g_array_new(FALSE, FALSE, sizeof(UpMan));
  state->history = g_array_new(FALSE, FALSE, sizeof(Undo));
  return state;
}

static void lay_tiles(UpChessState *state, UpBox focus) {
  const gssize rim = state->dimensions == 3;
  const gssize files = focus.high.x - focus.low.x + 1;
  const gssize ranks = focus.high.y - focus.low.y + 1;
  const gssize layers = focus.high.z - focus.low.z + 1;

  state->focus = focus;
  state->rank_stride = files + 2;
  state->layer_stride = state->rank_stride * (ranks + 2);
  state->origin = 1 + state->rank_stride + rim * state->layer_stride;
  state->n_tiles = state->layer_stride * (layers + 2 * rim);
  state->tiles = g_new0(UpTile, state->n_tiles);
  for (gsize i = 0; i < state->n_tiles; i++)
    state->tiles[i].is_rim = true;
  for (gssize z = 0; z < layers; z++)
    for (gssize y = 0; y < ranks; y++)
      memset(&state->tiles[state->origin + y * state->rank_stride + z * state->layer_stride], 0,
             files * sizeof(UpTile));
  for (guint line = 0; line < UP_N_LINES; line++)
    state->strides[line] = up_chess_steps[line].x + up_chess_steps[line].y * state->rank_stride +
                           up_chess_steps[line].z * state->layer_stride;
  state->exits = g_new0(UpExit, 1 << EXIT_BITS);
}

static void set_tile(UpChessState *state, UpCoord square, UpMan man, guint index) {
  if (up_box_contains(&state->focus, square))
    state->tiles[up_tile_index(state, square)] =
        man.kind == UP_NO_MAN ? (UpTile){.bits = 0}
                              : (UpTile){.kind = man.kind, .side = man.side, .index = index};
}

static void enrol(UpChessState *state, const UpPlaced *placed) {
  GArray *roster = state->rosters[placed->man.side];

  set_tile(state, placed->square, placed->man, roster->len);
  g_array_append_vals(roster, placed, 1);
  state->starts_with_men_outside |= !up_box_contains(&state->focus, placed->square);
}

UpChessState *up_chess_state_new(const UpChess *start, UpBox focus, GError **error) {
  focus = up_box_meet(focus, up_box_of_all(up_chess_dimensions(start)));

  g_autoptr(GArray) inside = up_chess_men_in(start, focus, UP_LIMIT_LISTED, error);
  if (inside == NULL)
    return NULL;

  g_autoptr(GArray) listed = up_chess_listed(start);
  UpChessState *state = up_chess_state_new_light(start);
  if (!up_box_is_empty(focus) &&
      up_box_volume(up_box_grown(focus, 1, state->dimensions)) <= MOST_TILES)
    lay_tiles(state, focus);
  state->starts_with_men_outside = up_chess_patterns(start)->len > 0;
  /* Those who have no tile are looked for from the start of the roster. */
  for (guint i = 0; i < listed->len; i++) {
    const UpPlaced *placed = &g_array_index(listed, UpPlaced, i);

    if (placed->man.kind != UP_NO_MAN && !up_box_contains(&focus, placed->square))
      enrol(state, placed);
  }
  for (guint i = 0; i < inside->len; i++)
    enrol(state, &g_array_index(inside, UpPlaced, i));
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    state->is_whole[side] = !up_chess_is_endless(start, side);
  return state;
}

void up_chess_state_free(UpChessState *state) {
  up_chess_unref(state->start);
  g_free(state->tiles);
  g_free(state->exits);
  g_array_unref(state->rosters[UP_LEFT]);
  g_array_unref(state->rosters[UP_RIGHT]);
  g_array_unref(state->changes);
  g_array_unref(state->originals);
  g_array_unref(state->history);
  g_free(state);
}

gsize up_chess_state_bytes(const UpChessState *state) {
  return sizeof *state + state->n_tiles * sizeof(UpTile) +
         (state->exits != NULL ? sizeof(UpExit) << EXIT_BITS : 0) +
         (state->rosters[UP_LEFT]->len + state->rosters[UP_RIGHT]->len) * sizeof(UpPlaced);
}

const UpChess *up_chess_state_start(const UpChessState *state) {
  return state->start;
}

static UpPlaced *changes_of(const UpChessState *state) {
  return (UpPlaced *)state->changes->data;
}

UpChess *up_chess_state_position(const UpChessState *state, GError **error) {
  return up_chess_change(state->start, changes_of(state), state->n_changes, state->turn, error);
}

const UpPlaced *up_chess_state_changes(const UpChessState *state, guint *count) {
  *count = state->n_changes;
  return changes_of(state);
}

UpSide up_chess_state_turn(const UpChessState *state) {
  return state->turn;
}

bool up_chess_state_king(const UpChessState *state, UpSide side, UpCoord *square) {
  if (state->has_king[side])
    *square = state->kings[side];
  return state->has_king[side];
}

UpMan up_chess_state_at(const UpChessState *state, UpCoord square) {
  return up_state_at(state, square);
}

UpHit up_chess_state_cast(const UpChessState *state, UpCoord from, UpDirection line) {
  return up_state_cast(state, from, line);
}

UpMan up_chess_state_at_outside(const UpChessState *state, UpCoord square) {
  const UpPlaced *change = state->n_changes_outside > 0
                               ? up_placed_find(changes_of(state), state->n_changes, square)
                               : NULL;

  if (change != NULL)
    return change->man;
  return state->starts_with_men_outside ? up_chess_at(state->start, square) : (UpMan){0};
}

static UpHit cast_on_start(gconstpointer start, UpCoord from, UpDirection line) {
  return up_chess_cast(start, from, line);
}

UpHit up_chess_state_cast_outside(const UpChessState *state, UpCoord from, UpDirection line) {
  const UpMan next = up_state_at(state, up_coord_step(from, line, 1));

  if (next.kind != UP_NO_MAN)
    return (UpHit){next, 1};
  return up_cast_over(changes_of(state), state->n_changes, cast_on_start, state->start, from, line);
}

static UpHit cast_from_edge(gconstpointer data, UpCoord from, UpDirection line) {
  const UpChessState *state = data;

  if (!state->starts_with_men_outside)
    return UP_NO_HIT;
  if (!up_box_contains(&state->focus, from))
    return up_chess_cast(state->start, from, line);

  const guint32 key = (guint32)up_tile_index(state, from) * UP_N_LINES + line;
  UpExit *known = &state->exits[key * 0x9e3779b1U >> (32 - EXIT_BITS)];
  if (known->key != key)
    *known = (UpExit){key, up_chess_cast(state->start, from, line)};
  return known->hit;
}

UpHit up_chess_state_cast_on(const UpChessState *state, UpCoord from, UpDirection line,
                             guint64 steps) {
  const UpCoord edge = up_coord_step(from, line, steps);
  UpHit hit = state->n_changes_outside == 0 ? cast_from_edge(state, edge, line)
                                            : up_cast_over(changes_of(state), state->n_changes,
                                                           cast_from_edge, state, edge, line);

  if (hit.steps != UP_ENDLESS)
    hit.steps = MIN(hit.steps, UP_ENDLESS - 1 - steps) + steps;
  return hit;
}

const UpPlaced *up_chess_state_roster(const UpChessState *state, UpSide side, guint *count) {
  *count = state->rosters[side]->len;
  return (const UpPlaced *)state->rosters[side]->data;
}

bool up_chess_state_roster_is_whole(const UpChessState *state, UpSide side) {
  return state->is_whole[side];
}

static void note_change(UpChessState *state, UpCoord square, UpMan before, UpMan after) {
  if (state->n_changes == state->changes->len) {
    g_array_set_size(state->changes, 2 * state->n_changes + 8);
    g_array_set_size(state->originals, state->changes->len);
  }

  UpPlaced *changes = changes_of(state);
  UpMan *originals = (UpMan *)state->originals->data;
  const guint at = up_placed_search(changes, state->n_changes, square);
  const bool is_outside = !up_box_contains(&state->focus, square);
  if (at == state->n_changes || !up_coord_equal(changes[at].square, square)) {
    for (guint i = state->n_changes++; i > at; i--) {
      changes[i] = changes[i - 1];
      originals[i] = originals[i - 1];
    }
    changes[at] = (UpPlaced){square, after};
    originals[at] = before;
    state->n_changes_outside += is_outside;
  } else if (up_man_equal(originals[at], after)) {
    state->n_changes--;
    for (guint i = at; i < state->n_changes; i++) {
      changes[i] = changes[i + 1];
      originals[i] = originals[i + 1];
    }
    state->n_changes_outside -= is_outside;
  } else {
    changes[at].man = after;
  }
}

static guint roster_index(const UpChessState *state, UpCoord square, UpMan man) {
  const GArray *roster = state->rosters[man.side];

  if (man.kind == UP_NO_MAN)
    return OFF_ROSTER;
  if (up_box_contains(&state->focus, square))
    return state->tiles[up_tile_index(state, square)].index;
  for (guint i = 0; i < roster->len; i++) {
    const UpPlaced *placed = &g_array_index(roster, UpPlaced, i);

    if (up_coord_equal(placed->square, square) && placed->man.kind != UP_NO_MAN)
      return i;
  }
  return OFF_ROSTER;
}

/* Puts a man, who has this index on his roster, in the place of another. Either may be no man. */
static void replace(UpChessState *state, UpCoord square, UpMan before, UpMan man, guint index) {
  note_change(state, square, before, man);
  set_tile(state, square, man, index);
  if (index != OFF_ROSTER)
    g_array_index(state->rosters[man.side], UpPlaced, index) = (UpPlaced){square, man};
  if (man.kind == UP_KING) {
    state->has_king[man.side] = true;
    state->kings[man.side] = square;
  }
}

UpMan up_chess_state_make(UpChessState *state, UpChessMove move) {
  if (state->n_made == state->history->len)
    g_array_set_size(state->history, 2 * state->n_made + 8);

  Undo *undo = &g_array_index(state->history, Undo, state->n_made++);
  undo->move = move;
  undo->mover = up_state_at(state, move.from);
  undo->captured = up_state_at(state, move.to);
  undo->mover_index = roster_index(state, move.from, undo->mover);
  undo->captured_index = roster_index(state, move.to, undo->captured);
  undo->has_joined = undo->mover_index == OFF_ROSTER;
  if (undo->has_joined) {
    undo->mover_index = state->rosters[undo->mover.side]->len;
    g_array_set_size(state->rosters[undo->mover.side], undo->mover_index + 1);
  }
  if (undo->captured_index != OFF_ROSTER)
    g_array_index(state->rosters[undo->captured.side], UpPlaced, undo->captured_index).man =
        (UpMan){0};
  if (undo->captured.kind == UP_KING)
    state->has_king[undo->captured.side] = false;
  replace(state, move.from, undo->mover, (UpMan){0}, OFF_ROSTER);
  replace(state, move.to, undo->captured, undo->mover, undo->mover_index);
  up_chess_state_pass(state);
  return undo->captured;
}

void up_chess_state_unmake(UpChessState *state) {
  const Undo *undo = &g_array_index(state->history, Undo, --state->n_made);

  replace(state, undo->move.to, undo->mover, undo->captured, undo->captured_index);
  replace(state, undo->move.from, (UpMan){0}, undo->mover, undo->mover_index);
  if (undo->has_joined)
    g_array_set_size(state->rosters[undo->mover.side], undo->mover_index);
  up_chess_state_pass(state);
}

void up_chess_state_pass(UpChessState *state) {
  state->turn = up_opponent(state->turn);
}
