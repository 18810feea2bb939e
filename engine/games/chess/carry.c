/* Carrying a whole position, with all that is kept beside its board. */
#include "engine/games/chess/carry.h"

static gint64 carried_on(guint axis, UpCoord square, const UpCarry *carry) {
  const UpWide at = up_coord_on(square, axis);
  const UpWide to = up_coord_on(carry->to, axis) + (carry->mirrors[axis] ? -at : at);

  return (gint64)CLAMP(to, -UP_LIMIT_COORDINATE, UP_LIMIT_COORDINATE);
}

/* A frame ends at the limit. */
static UpCoord carried_corner(UpCoord corner, const UpCarry *carry) {
  return (UpCoord){carried_on(0, corner, carry), carried_on(1, corner, carry),
                   carried_on(2, corner, carry)};
}

static UpPosition *carried(const UpPosition *position, const UpCarry *carry, GError **error) {
  UpChessGame game = *up_position_chess(position);
  g_autoptr(UpChess) chess = up_chess_carry_all(game.study.chess, carry, error);
  g_autoptr(UpLayerNames) layers = up_layer_names_shifted(game.layers, carry->to.z);

  if (chess == NULL)
    return NULL;

  g_autoptr(UpChessPlan) plan =
      game.study.plan != NULL ? up_chess_plan_carried(game.study.plan, carry, error) : NULL;
  if (plan == NULL && game.study.plan != NULL)
    return NULL;
  game.study.chess = chess;
  game.study.plan = plan;
  game.layers = layers;
  if (!up_box_is_empty(game.frame))
    game.frame = up_box_between(carried_corner(game.frame.low, carry),
                                carried_corner(game.frame.high, carry));
  return up_chess_position_new(&game);
}

UpPosition *up_chess_position_shifted(const UpPosition *position, UpCoord step, GError **error) {
  return carried(position, &(UpCarry){.to = step}, error);
}

/* Where 0 goes when a range is reversed. Only a range at the very limit is off by one. */
static gint64 reflected_origin(gint64 low, gint64 high) {
  return (gint64)MIN((UpWide)low + high, G_MAXINT64);
}

UpPosition *up_chess_position_mirrored(const UpPosition *position, GError **error) {
  const UpBox frame = up_chess_position_frame(position);
  const UpCarry carry = {.to.x = reflected_origin(frame.low.x, frame.high.x), .mirrors[0] = true};

  return carried(position, &carry, error);
}

UpPosition *up_chess_position_swapped(const UpPosition *position, GError **error) {
  const UpBox frame = up_chess_position_frame(position);
  const UpCarry carry = {.to.y = reflected_origin(frame.low.y, frame.high.y),
                         .mirrors[1] = true,
                         .swaps_colours = true};

  return carried(position, &carry, error);
}
