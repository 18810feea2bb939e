#include "engine/chess/infinite/play.h"

#include <glib/gi18n-lib.h>

bool up_chess_king_is_exposed(const UpChess *chess) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);

  return up_chess_is_in_check(state, up_opponent(up_chess_turn(chess)));
}

static char *name_of(const UpChess *chess, UpPlaced placed) {
  g_autofree char *square = up_coord_to_text(placed.square, up_chess_dimensions(chess));

  /* Translators: as in "the white rook on 5,6". */
  return g_strdup_printf(_("the %s on %s"), up_man_name(placed.man), square);
}

/* Why a man cannot make a move whatever the kings' safety, or NULL if he can. */
static char *obstacle(const UpChess *chess, UpChessMove move) {
  const UpMan man = up_chess_at(chess, move.from);
  const UpMan target = up_chess_at(chess, move.to);
  guint64 steps = 0;
  const UpDirection direction = up_direction_between(move.from, move.to, &steps);
  const bool is_push = man.kind == UP_PAWN && steps == 1 && !up_man_attacks(man, direction, 1) &&
                       (up_man_directions(man, 3) >> direction & 1) != 0;
  g_autofree char *mover = name_of(chess, (UpPlaced){move.from, man});

  if (!is_push && !up_man_attacks(man, direction, steps))
    return g_strdup_printf(_("%s does not move in that way"), mover);
  if (man.kind == UP_PAWN && !is_push && target.kind == UP_NO_MAN)
    return g_strdup_printf(_("%s has nothing to capture there"), mover);

  const UpHit hit =
      direction < UP_N_LINES ? up_chess_cast(chess, move.from, direction) : (UpHit){target, 1};
  if (hit.steps < steps || (target.kind != UP_NO_MAN && (is_push || target.side == man.side))) {
    g_autofree char *blocker =
        name_of(chess, (UpPlaced){up_coord_step(move.from, direction, hit.steps), hit.man});

    return g_strdup_printf(_("%s is blocked by %s"), mover, blocker);
  }
  return target.kind == UP_KING ? g_strdup(_("a king is never captured")) : NULL;
}

static char *why_illegal(UpChessState *state, UpChessMove move) {
  const UpChess *chess = up_chess_state_start(state);
  const UpMan man = up_chess_at(chess, move.from);
  const UpSide side = up_chess_turn(chess);

  if (man.kind == UP_NO_MAN) {
    g_autofree char *square = up_coord_to_text(move.from, up_chess_dimensions(chess));

    return g_strdup_printf(_("there is no piece on %s"), square);
  }
  if (man.side != side)
    return g_strdup_printf(_("it is %s’s turn"), up_colour_name(side));

  char *why = obstacle(chess, move);
  if (why != NULL)
    return why;

  UpCoord king = {0};
  UpPlaced attacker = {0};
  up_chess_state_make(state, move);
  up_chess_state_king(state, side, &king);
  up_chess_is_attacked(state, king, up_opponent(side), &attacker);

  g_autofree char *name = name_of(chess, attacker);
  return g_strdup_printf(_("the king would be in check from %s"), name);
}

UpChess *up_chess_play(const UpChess *chess, UpChessMove move, GError **error) {
  if (!up_coord_check(move.from, error) || !up_coord_check(move.to, error))
    return NULL;

  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  if (!up_chess_is_legal(state, move)) {
    g_autofree char *why = why_illegal(state, move);

    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT, why);
    return NULL;
  }
  up_chess_state_make(state, move);
  return up_chess_state_position(state, error);
}
