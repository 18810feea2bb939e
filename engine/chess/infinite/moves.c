#include "engine/chess/infinite/moves.h"

#include "engine/chess/infinite/state-private.h"

/* Sets of directions, as up_chess_steps numbers them. */
enum {
  STRAIGHT = 0x0030f,
  DIAGONAL = 0x3fcf0,
  LEAPS = 0xff << UP_N_LINES,
  FLAT = 0xff | LEAPS,
  UP_THE_FILE = 1 << 0,
  DOWN_THE_FILE = 1 << 1,
  DIAGONALLY_UP = 1 << 4 | 1 << 6 | 1 << 10 | 1 << 12,
  DIAGONALLY_DOWN = DIAGONALLY_UP << 1,
};

enum {
  FEW_MEN = 12,           /* are quicker to ask than a square's rays are to follow */
  LONGEST_SCAN = 1 << 12, /* of a line of check, square by square */
  NEAR_SCAN = 16,
};

static guint32 attack_directions(UpMan man) {
  static const guint32 by_kind[UP_N_MAN_KINDS][2] = {
      [UP_PAWN] = {DIAGONALLY_UP, DIAGONALLY_DOWN},
      [UP_KNIGHT] = {LEAPS, LEAPS},
      [UP_BISHOP] = {DIAGONAL, DIAGONAL},
      [UP_ROOK] = {STRAIGHT, STRAIGHT},
      [UP_QUEEN] = {STRAIGHT | DIAGONAL, STRAIGHT | DIAGONAL},
      [UP_KING] = {STRAIGHT | DIAGONAL, STRAIGHT | DIAGONAL},
  };

  return by_kind[man.kind][man.side];
}

static bool is_slider(UpMan man) {
  return man.kind >= UP_BISHOP && man.kind <= UP_QUEEN;
}

/* Unlike an exported function, this one can be inlined in position-independent code. */
static inline bool man_attacks(UpMan man, UpDirection direction, guint64 steps) {
  return (attack_directions(man) >> direction & 1) != 0 && (steps == 1 || is_slider(man));
}

bool up_man_attacks(UpMan man, UpDirection direction, guint64 steps) {
  return man_attacks(man, direction, steps);
}

guint32 up_man_directions(UpMan man, guint dimensions) {
  const guint32 push = man.side == UP_LEFT ? UP_THE_FILE : DOWN_THE_FILE;
  const guint32 all = attack_directions(man) | (man.kind == UP_PAWN ? push : 0);

  return dimensions == 3 ? all : all & FLAT;
}

static guint32 every_direction(const UpChessState *state) {
  return state->dimensions == 3 ? STRAIGHT | DIAGONAL : FLAT;
}

static UpDirection take_direction(guint32 *directions) {
  const UpDirection first = __builtin_ctz(*directions);

  *directions &= *directions - 1;
  return first;
}

bool up_slide_clip(UpSlide *slide, const UpBox *box) {
  const guint64 last = slide->last;

  if (!up_box_clip(box, slide->from, up_chess_steps[slide->direction], &slide->first, &slide->last))
    return false;
  if (slide->last != last)
    slide->captured = (UpMan){0};
  return true;
}

/* The first man along a line, or the man one leap away. */
static inline UpHit look(const UpChessState *state, UpCoord from, UpDirection direction) {
  if (direction < UP_N_LINES)
    return up_state_cast(state, from, direction);
  return (UpHit){up_state_at(state, up_coord_step(from, direction, 1)), 1};
}

static bool looks_back(UpHit hit, UpSide side, UpDirection direction) {
  return hit.man.side == side && man_attacks(hit.man, direction ^ 1, hit.steps);
}

static bool has_few_men(const UpChessState *state, UpSide side) {
  return state->is_whole[side] && state->rosters[side]->len <= FEW_MEN;
}

/* A quick test, which is false only if the man cannot attack the square. */
static inline bool may_attack(const UpPlaced *placed, UpCoord square) {
  const guint64 x = up_gap(placed->square.x, square.x);
  const guint64 y = up_gap(placed->square.y, square.y);
  const guint64 z = up_gap(placed->square.z, square.z);
  const guint64 most = x | y | z;

  if (!is_slider(placed->man))
    return most <= 3;
  return ((x == 0) | (x == most)) & ((y == 0) | (y == most));
}

/* The directions from a square in which an attack by this side could lie. */
static guint32 suspect_directions(const UpChessState *state, UpCoord square, UpSide side) {
  const GArray *roster = state->rosters[side];
  guint32 directions = 0;

  if (!has_few_men(state, side))
    return every_direction(state);
  for (guint i = 0; i < roster->len; i++) {
    const UpPlaced *placed = &g_array_index(roster, UpPlaced, i);
    guint64 steps = 0;

    if (!may_attack(placed, square))
      continue;

    const UpDirection direction = up_direction_between(placed->square, square, &steps);
    if (man_attacks(placed->man, direction, steps))
      directions |= 1U << (direction ^ 1);
  }
  return directions;
}

bool up_chess_is_attacked(const UpChessState *state, UpCoord square, UpSide side,
                          UpPlaced *attacker) {
  for (guint32 left = suspect_directions(state, square, side); left != 0;) {
    const UpDirection direction = take_direction(&left);
    const UpHit hit = look(state, square, direction);

    if (looks_back(hit, side, direction)) {
      if (attacker != NULL)
        *attacker = (UpPlaced){up_coord_step(square, direction, hit.steps), hit.man};
      return true;
    }
  }
  return false;
}

bool up_chess_is_in_check(const UpChessState *state, UpSide side) {
  return state->has_king[side] &&
         up_chess_is_attacked(state, state->kings[side], up_opponent(side), NULL);
}

/* What bears on the king of the side to move. Directions are from the king. */
typedef struct {
  guint n_checks;
  UpDirection check; /* of one of them */
  guint64 check_steps;
  guint32 barred; /* straight away from a slider who gives check */
  guint32 pins;
  guint64 pin_steps[UP_N_LINES]; /* to the pinned man */
} Threats;

static void find_threats(const UpChessState *state, Threats *threats) {
  const UpSide enemy = up_opponent(state->turn);
  const UpCoord king = state->kings[state->turn];

  threats->n_checks = threats->barred = threats->pins = 0;
  if (!state->has_king[state->turn])
    return;
  for (guint32 left = suspect_directions(state, king, enemy); left != 0;) {
    const UpDirection direction = take_direction(&left);
    const UpHit hit = look(state, king, direction);

    if (looks_back(hit, enemy, direction)) {
      threats->n_checks++;
      threats->check = direction;
      threats->check_steps = hit.steps;
      threats->barred |= (guint32)is_slider(hit.man) << (direction ^ 1);
    } else if (hit.man.kind != UP_NO_MAN && hit.man.side != enemy && direction < UP_N_LINES) {
      const UpHit behind = look(state, up_coord_step(king, direction, hit.steps), direction);

      if (is_slider(behind.man) && looks_back(behind, enemy, direction)) {
        threats->pins |= 1U << direction;
        threats->pin_steps[direction] = hit.steps;
      }
    }
  }
}

static guint32 unpinned_directions(const UpChessState *state, const Threats *threats,
                                   UpCoord square) {
  for (guint32 left = threats->pins; left != 0;) {
    const UpDirection pin = take_direction(&left);

    if (up_coord_equal(up_coord_step(state->kings[state->turn], pin, threats->pin_steps[pin]),
                       square))
      return 1U << pin | 1U << (pin ^ 1);
  }
  return G_MAXUINT32;
}

/* The moves in one direction, as if no king could be in check. False if there is none. */
static bool find_slide(const UpChessState *state, UpPlaced mover, UpDirection direction,
                       UpSlide *slide) {
  const UpHit hit = is_slider(mover.man)
                        ? up_state_cast(state, mover.square, direction)
                        : (UpHit){up_state_at(state, up_coord_step(mover.square, direction, 1)), 1};
  const bool is_empty = hit.man.kind == UP_NO_MAN;
  const bool attacks = man_attacks(mover.man, direction, 1);
  const bool captures =
      attacks && !is_empty && hit.man.side != mover.man.side && hit.man.kind != UP_KING;

  *slide = (UpSlide){mover.square, 1,         hit.steps - (!is_empty && !captures),
                     direction,    mover.man, captures ? hit.man : (UpMan){0}};
  return slide->last > 0 && (captures || !attacks || mover.man.kind != UP_PAWN);
}

/* The s with from + s · step = king + t · check for some t from 1 to `length`, or else 0. */
static UpWide steps_to_check(UpCoord from, UpCoord step, UpCoord king, UpCoord check,
                             guint64 length) {
  UpWide offset[3];
  UpWide s = 0;
  UpWide t = length; /* along the line of check itself, only the checking man can be reached */

  for (guint i = 0; i < 3; i++)
    offset[i] = (UpWide)up_coord_on(from, i) - up_coord_on(king, i);
  for (guint i = 0; i < 3; i++) {
    const guint j = (i + 1) % 3;
    const gint64 area =
        up_coord_on(check, i) * up_coord_on(step, j) - up_coord_on(check, j) * up_coord_on(step, i);

    if (area != 0) {
      t = (offset[i] * up_coord_on(step, j) - offset[j] * up_coord_on(step, i)) / area;
      break;
    }
  }
  if (t < 1 || t > length)
    return 0;
  for (guint i = 0; i < 3 && s == 0; i++)
    if (up_coord_on(step, i) != 0)
      s = (t * up_coord_on(check, i) - offset[i]) / up_coord_on(step, i);
  for (guint i = 0; i < 3; i++)
    if (offset[i] + s * up_coord_on(step, i) != t * up_coord_on(check, i))
      return 0;
  return s;
}

/* Narrows a slide to the move that blocks or captures the one checking man. */
static bool answer_check(const UpChessState *state, const Threats *threats, UpSlide *slide) {
  const UpWide steps =
      steps_to_check(slide->from, up_chess_steps[slide->direction], state->kings[state->turn],
                     up_chess_steps[threats->check], threats->check_steps);

  if (steps < 1 || steps > slide->last)
    return false;
  if (steps < slide->last)
    slide->captured = (UpMan){0};
  slide->first = slide->last = (guint64)steps;
  return true;
}

static guint find_slides(const UpChessState *state, const Threats *threats, UpPlaced mover,
                         guint32 directions, UpSlide *slides) {
  const bool is_king = mover.man.kind == UP_KING;
  guint count = 0;

  if (mover.man.side != state->turn || (threats->n_checks > 1 && !is_king))
    return 0;
  directions &= up_man_directions(mover.man, state->dimensions);
  directions &= is_king ? ~threats->barred : unpinned_directions(state, threats, mover.square);
  while (directions != 0) {
    UpSlide *slide = &slides[count];

    if (!find_slide(state, mover, take_direction(&directions), slide))
      continue;
    if (is_king)
      count +=
          !up_chess_is_attacked(state, up_slide_move(slide, 1).to, up_opponent(state->turn), NULL);
    else
      count += threats->n_checks == 0 || answer_check(state, threats, slide);
  }
  return count;
}

static UpPlaced placed_on(const UpChessState *state, UpCoord square) {
  return (UpPlaced){square, up_state_at(state, square)};
}

guint up_chess_slides_from(const UpChessState *state, UpCoord square,
                           UpSlide slides[UP_MOST_SLIDES]) {
  Threats threats;

  find_threats(state, &threats);
  return find_slides(state, &threats, placed_on(state, square), G_MAXUINT32, slides);
}

static bool find_move(const UpChessState *state, const Threats *threats, UpPlaced mover,
                      UpDirection direction, guint64 steps, UpSlide *slide) {
  return find_slides(state, threats, mover, 1U << direction, slide) > 0 && slide->first <= steps &&
         steps <= slide->last;
}

bool up_chess_is_legal(const UpChessState *state, UpChessMove move) {
  guint64 steps = 0;
  const UpDirection direction = up_direction_between(move.from, move.to, &steps);
  Threats threats;
  UpSlide slide;

  find_threats(state, &threats);
  return find_move(state, &threats, placed_on(state, move.from), direction, steps, &slide);
}

/* The slides that pass through a square or end on it. */
static guint find_slides_to(const UpChessState *state, const Threats *threats, UpCoord square,
                            UpSlide slides[UP_N_DIRECTIONS]) {
  guint count = 0;

  for (guint32 left = every_direction(state); left != 0;) {
    const UpDirection direction = take_direction(&left);
    const UpHit hit = look(state, square, direction);
    const UpPlaced mover = {up_coord_step(square, direction, hit.steps), hit.man};

    count += find_move(state, threats, mover, direction ^ 1, hit.steps, &slides[count]);
  }
  return count;
}

guint up_chess_movers_to(const UpChessState *state, UpCoord square,
                         UpCoord movers[UP_N_DIRECTIONS]) {
  UpSlide slides[UP_N_DIRECTIONS];
  Threats threats;

  find_threats(state, &threats);

  const guint count = find_slides_to(state, &threats, square, slides);
  for (guint i = 0; i < count; i++)
    movers[i] = slides[i].from;
  return count;
}

static void add_slides_of(const UpChessState *state, const Threats *threats, UpPlaced mover,
                          GArray *slides) {
  UpSlide found[UP_MOST_SLIDES];
  const guint count = find_slides(state, threats, mover, G_MAXUINT32, found);

  if (count > 0)
    g_array_append_vals(slides, found, count);
}

void up_chess_add_slides_from(const UpChessState *state, const UpCoord *squares, guint n_squares,
                              GArray *slides) {
  Threats threats;

  find_threats(state, &threats);
  for (guint i = 0; i < n_squares; i++)
    add_slides_of(state, &threats, placed_on(state, squares[i]), slides);
}

/* Finds the answers to a check from the squares of its line, whoever is on the roster. */
static void add_answers(const UpChessState *state, const Threats *threats, GArray *slides) {
  const UpCoord king = state->kings[state->turn];

  add_slides_of(state, threats, placed_on(state, king), slides);
  for (guint64 steps = 1; threats->n_checks == 1 && steps <= threats->check_steps; steps++) {
    UpSlide found[UP_N_DIRECTIONS];
    const guint count =
        find_slides_to(state, threats, up_coord_step(king, threats->check, steps), found);

    for (guint i = 0; i < count; i++)
      if (found[i].mover.kind != UP_KING)
        g_array_append_val(slides, found[i]);
  }
}

static bool scans_check(const UpChessState *state, const Threats *threats) {
  const guint longest =
      state->is_whole[state->turn] ? state->rosters[state->turn]->len / 4 : LONGEST_SCAN;

  return threats->n_checks == 1 && threats->check_steps <= longest;
}

guint up_chess_far_squares_to_answer(const UpChessState *state) {
  Threats threats;

  find_threats(state, &threats);
  return scans_check(state, &threats) ? (guint)MAX(threats.check_steps, NEAR_SCAN) - NEAR_SCAN : 0;
}

bool up_chess_add_slides(const UpChessState *state, GArray *slides) {
  const GArray *roster = state->rosters[state->turn];
  Threats threats;

  find_threats(state, &threats);
  if (threats.n_checks > 1 || scans_check(state, &threats)) {
    add_answers(state, &threats, slides);
    return true;
  }
  for (guint i = 0; i < roster->len; i++)
    add_slides_of(state, &threats, g_array_index(roster, UpPlaced, i), slides);
  return state->is_whole[state->turn];
}
