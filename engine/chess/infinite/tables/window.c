#include "engine/chess/infinite/tables/window.h"

enum {
  LEAST_REACH = 3,
  USUAL_REACH = 10,
  USUAL_REACH_OF_TWO = 20,
  CLOSE_REACH = 5,     /* goes with a far king */
  FAR_KING_REACH = 62, /* its mates are still shorter than a table can count */
  USUAL_BYTES = 160 << 20,
};

static int rank_of(guint8 kind) {
  return kind == UP_KING ? 0 : kind;
}

static void enlist(UpForce *force, guint8 kind) {
  guint place = force->n_men++;

  for (; place > 0 && rank_of(force->kinds[place - 1]) > rank_of(kind); place--)
    force->kinds[place] = force->kinds[place - 1];
  force->kinds[place] = kind;
}

bool up_force_of(const UpChess *chess, UpForce *force) {
  const guint n_listed = up_chess_n_listed(chess);
  UpCoord king = {0};

  if (up_chess_dimensions(chess) != 2 || up_chess_patterns(chess)->len > 0 || n_listed < 3 ||
      n_listed > UP_MOST_TABLE_MEN + 1 || !up_chess_king(chess, UP_RIGHT, &king))
    return false;

  g_autoptr(GArray) listed = up_chess_listed(chess);
  *force = (UpForce){0};
  for (guint i = 0; i < listed->len; i++) {
    const UpMan man = g_array_index(listed, UpPlaced, i).man;

    if (man.kind != UP_NO_MAN && man.side == UP_LEFT)
      enlist(force, man.kind);
  }
  return force->n_men == n_listed - 1;
}

bool up_force_has_pawn(const UpForce *force) {
  return force->kinds[up_force_has_king(force)] == UP_PAWN;
}

bool up_window_formation(const UpTableWindow *window, const UpChessState *state,
                         UpFormation *formation) {
  const guint lead = up_chess_state_turn(state) == UP_LEFT;
  guint count = 0;
  const UpPlaced *roster = up_chess_state_roster(state, UP_LEFT, &count);
  UpCoord king = {0};

  up_chess_state_king(state, UP_RIGHT, &king);
  *formation = (UpFormation){0};
  for (const UpPlaced *placed = roster; placed < roster + count; placed++) {
    guint man = 0;

    if (placed->man.kind == UP_NO_MAN)
      continue;
    while (man < window->force.n_men && (window->force.kinds[man] != placed->man.kind ||
                                         up_spot_distance(formation->spots[man]) > 0))
      man++;
    if (man == window->force.n_men ||
        up_coord_distance(placed->square, king) > up_window_reach_of(window, man) + lead)
      return false;

    const UpCoord step = up_coord_subtract(placed->square, king);
    formation->spots[man] = (UpSpot){(int)step.x, (int)step.y};
  }
  return true;
}

guint up_window_n_slices(const UpTableWindow *window) {
  const guint edge = window->king_reach + 1;

  if (!up_force_has_king(&window->force))
    return 1;
  return up_force_has_pawn(&window->force) ? (edge + 1) * (2 * edge + 1)
                                           : (edge + 1) * (edge + 2) / 2;
}

/* Each board has a byte for each square, two sets of rows, and three bytes of notes. */
guint64 up_window_bytes(const UpTableWindow *window) {
  const guint64 side = 2 * window->reach + 3;
  guint64 n_boards = up_window_n_slices(window);

  for (guint man = up_force_has_king(&window->force); man + 1 < window->force.n_men; man++)
    n_boards *= side * side;
  return n_boards * (side * side + 2 * side * sizeof(guint64) + 3);
}

bool up_window_within(const UpForce *force, guint reach, guint64 most_bytes,
                      UpTableWindow *window) {
  const guint least = MIN(reach, LEAST_REACH);

  for (guint fitting = MIN(reach, UP_MOST_TABLE_REACH); fitting >= least && fitting > 0;
       fitting--) {
    *window = (UpTableWindow){*force, fitting, up_force_has_king(force) ? 2 * fitting + 2 : 0};
    if (up_window_bytes(window) <= most_bytes)
      return true;
  }
  return false;
}

guint up_windows_for(const UpForce *force, guint reach, guint64 most_bytes,
                     UpTableWindow windows[UP_MOST_WINDOWS]) {
  /* One question may need both of the usual tables. */
  const guint64 usual_bytes = MIN(most_bytes / 3 * 2, USUAL_BYTES);
  const UpTableWindow spare = up_force_has_king(force)
                                  ? (UpTableWindow){*force, CLOSE_REACH, FAR_KING_REACH}
                                  : (UpTableWindow){*force, UP_MOST_TABLE_REACH, 0};
  guint count = reach > 0 && up_window_within(force, reach, most_bytes, &windows[0]);

  count += up_window_within(force, force->n_men == 2 ? USUAL_REACH_OF_TWO : USUAL_REACH,
                            usual_bytes, &windows[count]);
  if (up_window_bytes(&spare) <= usual_bytes)
    windows[count++] = spare;
  return count;
}
