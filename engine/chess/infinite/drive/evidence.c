#include "engine/chess/infinite/drive/evidence.h"

enum {
  LONGEST_STRETCH = 16,
};

static guint colour_of(UpCoord square) {
  return (guint)(square.x ^ square.y ^ square.z) & 1;
}

static void count_man(UpArsenal *arsenal, UpPlaced placed, bool is_on_both_colours) {
  const UpMan man = placed.man;

  if (man.kind == UP_NO_MAN || man.kind == UP_KING || man.side != UP_RIGHT)
    return;
  arsenal->is_bare = false;
  arsenal->has_knights |= man.kind == UP_KNIGHT;
  for (guint colour = 0; colour < 2 && man.kind > UP_KNIGHT; colour++)
    if (man.kind != UP_BISHOP || is_on_both_colours || colour == colour_of(placed.square))
      arsenal->rays[colour] |= up_man_directions(man, arsenal->dimensions);
}

static void count_listed(const UpPlaced *placed, gpointer arsenal) {
  count_man(arsenal, *placed, false);
}

UpArsenal up_arsenal_of(const UpChess *chess) {
  UpArsenal arsenal = {.dimensions = up_chess_dimensions(chess), .is_bare = true};
  const GPtrArray *patterns = up_chess_patterns(chess);

  up_chess_visit_listed(chess, up_box_of_all(arsenal.dimensions), count_listed, &arsenal);
  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint j = 0; j < pattern->n_men; j++)
      count_man(&arsenal, pattern->men[j], true);
  }
  return arsenal;
}

static void add(GArray *evidence, UpCoord from, UpDirection line, guint64 steps) {
  const UpStretch stretch = {from, steps, line};

  g_array_append_val(evidence, stretch);
}

static void add_path(GArray *evidence, UpCoord from, UpCoord to) {
  guint64 steps = 0;
  const UpDirection direction = up_direction_between(from, to, &steps);

  if (direction < UP_N_LINES) {
    add(evidence, from, direction, steps);
  } else {
    add(evidence, from, 0, 0);
    add(evidence, to, 0, 0);
  }
}

/* Adds every square from which a black man could come to this one. True if one but the king
 * attacks it. */
static bool add_approaches(const UpChessState *state, const UpArsenal *arsenal, UpCoord square,
                           GArray *evidence) {
  const guint32 rays = arsenal->rays[colour_of(square)];
  const guint n_lines = up_n_lines(arsenal->dimensions);
  bool is_attacked = false;

  for (guint direction = 0; direction < UP_N_DIRECTIONS; direction++) {
    const UpCoord next = up_coord_step(square, direction, 1);

    if (direction >= n_lines && (direction < UP_N_LINES || !arsenal->has_knights))
      continue;

    const bool is_ray = (rays >> direction & 1) != 0;
    const UpHit hit = is_ray ? up_chess_state_cast(state, square, direction)
                             : (UpHit){up_chess_state_at(state, next), 1};
    if (is_ray)
      add(evidence, square, direction, hit.steps);
    else
      add_path(evidence, square, next);
    is_attacked |= hit.man.side == UP_RIGHT && hit.man.kind != UP_KING &&
                   up_man_attacks(hit.man, direction ^ 1, hit.steps);
  }
  return is_attacked;
}

/* Adds all that can check Black's king or pin a man to him. */
static void add_pins(const UpChessState *state, const UpArsenal *arsenal, UpCoord king,
                     GArray *evidence) {
  for (guint line = 0; line < up_n_lines(arsenal->dimensions); line++) {
    const UpHit hit = up_chess_state_cast(state, king, line);

    add(evidence, king, line, hit.steps);
    if (hit.man.kind != UP_NO_MAN && hit.man.side == UP_RIGHT) {
      const UpCoord shield = up_coord_step(king, line, hit.steps);

      add(evidence, shield, line, up_chess_state_cast(state, shield, line).steps);
    }
  }
  for (guint leap = UP_N_LINES; arsenal->dimensions == 2 && leap < UP_N_DIRECTIONS; leap++)
    add_path(evidence, king, up_coord_step(king, leap, 1));
}

/* Adds the king's neighbours, and one white guard of each. False if a square is closed to him for
 * a reason that these do not show. */
static bool add_guards(const UpChessState *state, const UpArsenal *arsenal, UpCoord king,
                       GArray *evidence) {
  bool is_shown = true;

  for (guint line = 0; line < up_n_lines(arsenal->dimensions); line++) {
    const UpCoord next = up_coord_step(king, line, 1);
    const UpMan man = up_chess_state_at(state, next);
    UpPlaced guard;

    add(evidence, king, line, 1);
    if (man.kind != UP_NO_MAN && man.side == UP_RIGHT)
      continue;
    if (up_chess_is_attacked(state, next, UP_LEFT, &guard))
      add_path(evidence, next, guard.square);
    else
      is_shown &= up_chess_is_legal(state, (UpChessMove){king, next});
  }
  return is_shown;
}

void up_evidence_of_move(const UpChessState *state, const UpArsenal *arsenal, UpChessMove move,
                         GArray *evidence) {
  UpCoord king;

  add_path(evidence, move.from, move.to);
  if (up_chess_state_king(state, UP_LEFT, &king))
    add_approaches(state, arsenal, king, evidence);
}

bool up_evidence_of_check(const UpChessState *state, const UpArsenal *arsenal, GArray *evidence) {
  UpCoord king;
  UpPlaced checker;
  guint64 length = 0;

  if (!up_chess_state_king(state, UP_RIGHT, &king) ||
      !up_chess_is_attacked(state, king, UP_LEFT, &checker))
    return false;

  const UpDirection line = up_direction_between(king, checker.square, &length);
  if (length > LONGEST_STRETCH)
    return false;

  bool needs_pins = !add_guards(state, arsenal, king, evidence);
  add_path(evidence, king, checker.square);
  for (guint64 steps = 1; steps <= length; steps++)
    needs_pins |=
        add_approaches(state, arsenal, up_coord_step(king, line, steps), evidence) || length > 1;
  if (needs_pins)
    add_pins(state, arsenal, king, evidence);
  return true;
}

void up_evidence_of_moves_at(const UpChessState *state, const UpArsenal *arsenal,
                             const GArray *squares, GArray *evidence) {
  UpCoord king;

  /* The ways out of a square are the ways in. */
  for (guint i = 0; i < squares->len; i++)
    add_approaches(state, arsenal, g_array_index(squares, UpCoord, i), evidence);
  if (up_chess_state_king(state, UP_RIGHT, &king)) {
    add_guards(state, arsenal, king, evidence);
    add_pins(state, arsenal, king, evidence);
  }
}

GArray *up_evidence_squares(const GArray *evidence) {
  g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(UpCoord));

  for (guint i = 0; i < evidence->len; i++) {
    const UpStretch *stretch = &g_array_index(evidence, UpStretch, i);

    if (stretch->steps > LONGEST_STRETCH)
      return NULL;
    for (guint64 steps = 0; steps <= stretch->steps; steps++) {
      const UpCoord square = up_coord_step(stretch->from, stretch->line, steps);

      g_array_append_val(squares, square);
    }
  }
  up_sort_squares(squares);
  return g_steal_pointer(&squares);
}
