#include "engine/chess/infinite/mate/mobility.h"

#include "engine/chess/infinite/state-private.h"

enum {
  FIRST_COPIES = 3,
  FAR_COPY = 1 << 20,
  MOST_TRIED_COPIES = 1 << 10,
};

static bool holds(UpMan man, UpSide side) {
  return man.kind != UP_NO_MAN && man.side == side;
}

/* Pins and checks are left out, since they can end with no change beside the man. */
static bool has_room(const UpChessState *state, UpCoord square, UpSide side) {
  const UpMan man = up_state_at(state, square);

  if (!holds(man, side))
    return false;
  for (guint32 left = up_man_directions(man, state->dimensions); left != 0; left &= left - 1) {
    const UpDirection direction = __builtin_ctz(left);
    const UpMan target = up_state_at(state, up_coord_step(square, direction, 1));
    const bool attacks = up_man_attacks(man, direction, 1);

    if (target.kind == UP_NO_MAN ? man.kind != UP_PAWN || !attacks : attacks && target.side != side)
      return true;
  }
  return false;
}

static void add_neighbours(const UpChessState *state, UpSide side, UpCoord square,
                           GArray *squares) {
  const guint32 all = up_man_directions((UpMan){UP_KING, side}, state->dimensions) |
                      (state->dimensions == 2 ? up_man_directions((UpMan){UP_KNIGHT, side}, 2) : 0);
  const bool is_empty = up_state_at(state, square).kind == UP_NO_MAN;

  for (guint32 left = all; left != 0; left &= left - 1) {
    const UpDirection direction = __builtin_ctz(left);
    const UpCoord next = up_coord_step(square, direction, 1);
    const UpMan man = up_state_at(state, next);

    if (!holds(man, side))
      continue;
    if (man.kind == UP_PAWN && is_empty
            ? direction == (side == UP_LEFT) /* straight behind the square */
            : up_man_attacks(man, direction ^ 1, 1))
      g_array_append_val(squares, next);
  }
}

void up_add_freed_men(const UpChessState *state, UpSide side, const UpPlaced *changes,
                      guint n_changes, GArray *squares) {
  for (guint i = 0; i < n_changes; i++)
    if (!holds(changes[i].man, side))
      add_neighbours(state, side, changes[i].square, squares);
    else if (has_room(state, changes[i].square, side))
      g_array_append_vals(squares, &changes[i].square, 1);
}

static UpCoord copy_of(const UpPattern *pattern, guint man, guint64 along, guint64 across) {
  const UpCoord square = up_coord_along(pattern->men[man].square, pattern->vectors[0], along);

  return pattern->n_vectors == 2 ? up_coord_along(square, pattern->vectors[1], across) : square;
}

static guint count_copies(const UpPattern *pattern, guint each_way) {
  return pattern->n_vectors == 2 ? each_way * each_way : each_way;
}

static void add_first_copies(const UpChessState *state, UpSide side, const UpPattern *pattern,
                             GArray *squares) {
  for (guint man = 0; man < pattern->n_men; man++)
    for (guint i = 0; i < count_copies(pattern, FIRST_COPIES); i++) {
      const UpCoord square = copy_of(pattern, man, i % FIRST_COPIES, i / FIRST_COPIES);

      if (pattern->men[man].man.side == side && has_room(state, square, side))
        g_array_append_val(squares, square);
    }
}

/* Whether all that is one step from a square lies in the focus, and so on the roster. */
static bool is_well_inside(const UpChessState *state, UpCoord square) {
  const UpBox near = up_box_grown((UpBox){square, square}, 2, state->dimensions);

  return up_box_contains(&state->focus, near.low) && up_box_contains(&state->focus, near.high);
}

static guint count_pattern_men(const UpChess *chess, UpSide side, guint each_way) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  guint count = 0;

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint man = 0; man < pattern->n_men; man++)
      count += pattern->men[man].man.side == side ? count_copies(pattern, each_way) : 0;
  }
  return count;
}

static void add_men_off_roster(const UpChessState *state, UpSide side, GArray *squares) {
  const GPtrArray *patterns = up_chess_patterns(state->start);
  g_autoptr(GArray) listed = up_chess_listed(state->start);

  for (guint i = 0; i < listed->len; i++)
    if (!is_well_inside(state, g_array_index(listed, UpPlaced, i).square))
      up_add_freed_men(state, side, &g_array_index(listed, UpPlaced, i), 1, squares);
  if (side == UP_RIGHT && count_pattern_men(state->start, side, FIRST_COPIES) <= MOST_TRIED_COPIES)
    for (guint i = 0; i < patterns->len; i++)
      add_first_copies(state, side, patterns->pdata[i], squares);
}

void up_add_mobile_men(const UpChessState *state, UpSide side, GArray *squares) {
  guint count = 0;
  const UpPlaced *roster = up_chess_state_roster(state, side, &count);

  for (guint i = 0; i < count; i++)
    if (has_room(state, roster[i].square, side))
      g_array_append_vals(squares, &roster[i].square, 1);
  if (!up_chess_state_roster_is_whole(state, side))
    add_men_off_roster(state, side, squares);
  up_sort_squares(squares);
}

static guint64 tried_copy(guint index) {
  return index < FIRST_COPIES ? index : FAR_COPY + index;
}

static UpFarMen far_copies(const UpChessState *state, const UpPattern *pattern, guint man,
                           guint each_way) {
  const UpManKind kind = pattern->men[man].man.kind;

  for (guint i = 0; i < count_copies(pattern, each_way); i++) {
    const guint64 along = tried_copy(i % each_way);
    const guint64 across = tried_copy(i / each_way);

    if (MAX(along, across) >= FAR_COPY &&
        has_room(state, copy_of(pattern, man, along, across), UP_RIGHT))
      return kind == UP_PAWN || kind == UP_KNIGHT ? UP_FAR_MEN_STEP : UP_FAR_MEN_SLIDE;
  }
  return UP_FAR_MEN_STILL;
}

UpFarMen up_far_black_men(const UpChessState *state, guint period) {
  const GPtrArray *patterns = up_chess_patterns(state->start);
  const guint each_way = FIRST_COPIES + period;
  UpFarMen most = UP_FAR_MEN_STILL;

  if (!up_chess_is_endless(state->start, UP_RIGHT))
    return UP_FAR_MEN_STILL;
  if (period == 0 || count_pattern_men(state->start, UP_RIGHT, each_way) > MOST_TRIED_COPIES)
    return UP_FAR_MEN_SLIDE;
  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint man = 0; man < pattern->n_men; man++) {
      const UpFarMen found = pattern->men[man].man.side == UP_RIGHT
                                 ? far_copies(state, pattern, man, each_way)
                                 : UP_FAR_MEN_STILL;

      most = MAX(most, found);
    }
  }
  return most;
}
