/* Whether the side to move has a legal move, when it may have endlessly many men.
 *
 * Out of check, a man who is not pinned can move exactly when he can take one step, and only
 * finitely many are pinned. So far from the listed squares it depends on the patterns alone, and
 * along a row of copies it is periodic from some point on. */
#include "engine/chess/infinite/play.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_TRIES = 1 << 15, /* of men along rows of copies, or of squares along a line of check */
  EDGE_ROWS = 2,        /* of a pattern with two vectors, that are tried as rows */
};

typedef enum {
  NO_MOVE,
  MAYBE,
  SOME_MOVE,
} Finding;

typedef struct {
  const UpChess *chess;
  const UpChessState *state;
  const UpChessState *bare; /* the patterns alone */
  guint64 tries_left;
} Hunt;

static bool can_move(const UpChessState *state, UpCoord square) {
  UpSlide slides[UP_MOST_SLIDES];
  const UpMan man = up_chess_state_at(state, square);

  return man.kind != UP_NO_MAN && man.side == up_chess_state_turn(state) &&
         up_chess_slides_from(state, square, slides) > 0;
}

static Finding either(Finding a, Finding b) {
  return MAX(a, b);
}

/* The listed men, and with patterns all who are one step from a listed square. */
static bool moves_near_listed(const Hunt *hunt) {
  g_autoptr(GArray) listed = up_chess_listed(hunt->chess);
  const bool is_endless = up_chess_is_endless(hunt->chess, up_chess_turn(hunt->chess));

  for (guint i = 0; i < listed->len; i++) {
    const UpCoord square = g_array_index(listed, UpPlaced, i).square;

    if (can_move(hunt->state, square))
      return true;
    for (guint direction = 0; is_endless && direction < UP_N_DIRECTIONS; direction++)
      if (can_move(hunt->state, up_coord_step(square, direction, 1)))
        return true;
  }
  return false;
}

/* From copy number `start` on, all that touches a row of copies repeats with this period. */
typedef struct {
  guint64 start;
  guint64 period;
} Rhythm;

static void follow_line(const UpChess *chess, UpCoord from, UpCoord step, Rhythm *rhythm) {
  const GPtrArray *patterns = up_chess_patterns(chess);

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint man = 0; man < pattern->n_men; man++) {
      UpProgression counts;
      const guint64 period = rhythm->period;

      if (!up_pattern_meet(pattern, man, from, step, &counts))
        continue;
      rhythm->start =
          MAX(rhythm->start, counts.last == UP_ENDLESS ? counts.first : counts.last + 1);
      while (counts.last == UP_ENDLESS && rhythm->period % counts.period != 0 &&
             rhythm->period <= MOST_TRIES)
        rhythm->period += period;
    }
  }
}

static Finding hunt_in_row(Hunt *hunt, UpPlaced base, UpCoord step) {
  const guint32 directions = up_man_directions(base.man, up_chess_dimensions(hunt->chess));
  Rhythm rhythm = {0, 1};

  if (hunt->tries_left == 0)
    return MAYBE;
  follow_line(hunt->chess, base.square, step, &rhythm);
  for (guint direction = 0; direction < UP_N_DIRECTIONS; direction++)
    if (directions >> direction & 1)
      follow_line(hunt->chess, up_coord_step(base.square, direction, 1), step, &rhythm);
  for (guint64 count = 0; count < rhythm.start || count - rhythm.start < rhythm.period; count++) {
    const UpCoord square = up_coord_along(base.square, step, count);

    if (hunt->tries_left == 0)
      return MAYBE;
    hunt->tries_left--;
    /* What one copy can do in the periodic part, so can one that is far from all listed squares. */
    if (can_move(hunt->state, square) ||
        (count >= rhythm.start && up_man_equal(up_chess_state_at(hunt->bare, square), base.man) &&
         can_move(hunt->bare, square)))
      return SOME_MOVE;
  }
  return NO_MOVE;
}

/* Whether a copy is walled in by its own pattern, and so is every copy beyond it. */
static bool is_walled_in(const Hunt *hunt, const UpPattern *pattern, UpPlaced copy) {
  const guint32 directions = up_man_directions(copy.man, up_chess_dimensions(hunt->chess));

  if (up_chess_is_endless(hunt->chess, up_opponent(copy.man.side)))
    return false;
  for (guint direction = 0; direction < UP_N_DIRECTIONS; direction++)
    if ((directions >> direction & 1) != 0 &&
        (copy.man.kind != UP_PAWN || !up_man_attacks(copy.man, direction, 1)) &&
        up_pattern_at(pattern, up_coord_step(copy.square, direction, 1)).kind == UP_NO_MAN)
      return false;
  return true;
}

static Finding hunt_in_copies(Hunt *hunt, const UpPattern *pattern, UpPlaced base) {
  Finding found = NO_MOVE;

  if (pattern->n_vectors == 1)
    return hunt_in_row(hunt, base, pattern->vectors[0]);
  for (guint row = 0; row < EDGE_ROWS; row++) {
    found = either(found, hunt_in_row(hunt, base, pattern->vectors[0]));
    found = either(found, hunt_in_row(hunt, base, pattern->vectors[1]));
    base.square = up_coord_add(base.square, up_coord_add(pattern->vectors[0], pattern->vectors[1]));
  }
  return either(found, is_walled_in(hunt, pattern, base) ? NO_MOVE : MAYBE);
}

static Finding hunt_in_patterns(Hunt *hunt) {
  const GPtrArray *patterns = up_chess_patterns(hunt->chess);
  const UpSide side = up_chess_turn(hunt->chess);
  g_autoptr(UpChess) bare =
      up_chess_new(&(UpChessParts){up_chess_dimensions(hunt->chess), side, NULL, 0,
                                   (UpPattern *const *)patterns->pdata, patterns->len},
                   NULL);
  g_autoptr(UpChessState) bare_state = up_chess_state_new_light(bare);
  Finding found = NO_MOVE;

  hunt->bare = bare_state;
  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    for (guint man = 0; man < pattern->n_men && found != SOME_MOVE; man++)
      if (pattern->men[man].man.side == side)
        found = either(found, hunt_in_copies(hunt, pattern, pattern->men[man]));
  }
  hunt->bare = NULL;
  return found;
}

/* For a line of check too long to follow: its two ends are tried. */
static Finding hunt_along_check(const Hunt *hunt, UpCoord king) {
  UpPlaced attacker = {0};
  UpCoord movers[UP_N_DIRECTIONS];
  guint64 length = 0;

  up_chess_is_attacked(hunt->state, king, up_opponent(up_chess_turn(hunt->chess)), &attacker);

  const UpDirection line = up_direction_between(king, attacker.square, &length);
  for (guint64 i = 0; line != UP_NO_DIRECTION && i < MOST_TRIES / 16; i++)
    if (up_chess_movers_to(hunt->state, up_coord_step(king, line, i + 1), movers) > 0 ||
        up_chess_movers_to(hunt->state, up_coord_step(king, line, length - i), movers) > 0)
      return SOME_MOVE;
  return MAYBE;
}

static Finding hunt_for_move(Hunt *hunt, bool is_check) {
  const UpSide side = up_chess_turn(hunt->chess);
  g_autoptr(GArray) slides = g_array_new(FALSE, FALSE, sizeof(UpSlide));
  UpCoord king = {0};

  if (up_chess_king(hunt->chess, side, &king) && can_move(hunt->state, king))
    return SOME_MOVE;
  if (up_chess_add_slides(hunt->state, slides))
    return slides->len > 0 ? SOME_MOVE : NO_MOVE;
  if (moves_near_listed(hunt))
    return SOME_MOVE;
  if (!up_chess_is_endless(hunt->chess, side))
    return NO_MOVE;
  return is_check ? hunt_along_check(hunt, king) : hunt_in_patterns(hunt);
}

bool up_chess_status(const UpChess *chess, UpChessStatus *status, GError **error) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  const bool is_check = up_chess_is_in_check(state, up_chess_turn(chess));
  const Finding found = hunt_for_move(&(Hunt){chess, state, NULL, MOST_TRIES}, is_check);

  if (found == MAYBE) {
    g_set_error(error, UP_ERROR, UP_ERROR_REACH,
                _("no legal move was found, but a far piece of an endless pattern might have one"));
    return false;
  }
  if (found == SOME_MOVE)
    *status = is_check ? UP_CHESS_CHECK : UP_CHESS_PLAYING;
  else
    *status = is_check ? UP_CHESS_CHECKMATE : UP_CHESS_STALEMATE;
  return true;
}
