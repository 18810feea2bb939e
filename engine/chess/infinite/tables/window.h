/* A few white men against a bare king on a flat board, as that king sees them; and the windows in
 * which they are tabulated. */
#pragma once

#include "engine/chess/infinite/state.h"

enum {
  UP_MOST_TABLE_MEN = 4,
  UP_MOST_TABLE_REACH = 30,
  UP_MOST_WINDOWS = 3, /* that are tried for one force */
};

/* The step from the black king to a square. A man who has been captured stands on 0,0. */
typedef struct {
  int x;
  int y;
} UpSpot;

/* Where each man of a force stands. */
typedef struct {
  UpSpot spots[UP_MOST_TABLE_MEN];
} UpFormation;

/* The king first, if there is one, and then by rising kind. */
typedef struct {
  guint n_men;
  guint8 kinds[UP_MOST_TABLE_MEN];
} UpForce;

/* The game in which each of White's moves must leave his men within so many steps of the black
 * king. Black is not confined, so he may leave them one step further behind. */
typedef struct {
  UpForce force;
  guint reach;
  guint king_reach; /* of the white king, or 0 */
} UpTableWindow;

static inline bool up_spot_equal(UpSpot a, UpSpot b) {
  return a.x == b.x && a.y == b.y;
}

static inline guint up_spot_distance(UpSpot spot) {
  return MAX(ABS(spot.x), ABS(spot.y));
}

static inline UpSpot up_spot_along(UpSpot from, UpDirection direction, int count) {
  return (UpSpot){from.x + count * (int)up_chess_steps[direction].x,
                  from.y + count * (int)up_chess_steps[direction].y};
}

static inline bool up_force_has_king(const UpForce *force) {
  return force->kinds[0] == UP_KING;
}

static inline guint up_window_reach_of(const UpTableWindow *window, guint man) {
  return window->force.kinds[man] == UP_KING ? window->king_reach : window->reach;
}

/* False unless it is two men or a few against a bare king, on a flat board with no pattern. */
bool up_force_of(const UpChess *chess, UpForce *force);

bool up_force_has_pawn(const UpForce *force);

/* Of a state whose white men are the window's force, or what is left of it. False if one of them is
 * outside the window. */
bool up_window_formation(const UpTableWindow *window, const UpChessState *state,
                         UpFormation *formation);

/* The places of the white king that symmetry leaves apart; 1 if there is no king. */
guint up_window_n_slices(const UpTableWindow *window);

/* The memory of its table. */
guint64 up_window_bytes(const UpTableWindow *window);

/* The largest window up to a reach whose table fits. False if none does. */
bool up_window_within(const UpForce *force, guint reach, guint64 most_bytes, UpTableWindow *window);

/* Fills in the windows to try, in order, and counts them. They depend on the force and not on where
 * it stands, so that a game that is won in one stays there. A reach of 0 asks for the usual ones.
 */
guint up_windows_for(const UpForce *force, guint reach, guint64 most_bytes,
                     UpTableWindow windows[UP_MOST_WINDOWS]);
