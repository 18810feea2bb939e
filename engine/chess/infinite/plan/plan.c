#include "engine/chess/infinite/plan/region.h"
#include "engine/chess/infinite/plan/turn.h"

#include <glib/gi18n-lib.h>

UpChessPlan *up_chess_plan_new(const UpChessPlan *fields) {
  return (UpChessPlan *)g_atomic_rc_box_dup(sizeof *fields, fields);
}

UpChessPlan *up_chess_plan_ref(const UpChessPlan *plan) {
  return g_atomic_rc_box_acquire((UpChessPlan *)plan);
}

static void clear_plan(gpointer plan) {
  up_plan_rest_clear(&((UpChessPlan *)plan)->rest);
}

void up_chess_plan_unref(UpChessPlan *plan) {
  g_atomic_rc_box_release_full(plan, clear_plan);
}

UpSide up_chess_plan_winner(const UpChessPlan *plan) {
  return plan->winner;
}

/* Whether a move of the winner's takes the free rook, or takes his king out of check in the free
 * region. */
static bool answers_harassment(const UpChessPlan *plan, const UpChessState *state,
                               UpChessMove move) {
  if (up_free_region_depth(plan, move.to) < 1)
    return false;
  return up_chess_state_at(state, move.to).kind == UP_ROOK ||
         (up_chess_state_at(state, move.from).kind == UP_KING &&
          up_chess_is_in_check(state, plan->winner));
}

UpChessPlan *up_chess_plan_after(const UpChessPlan *plan, const UpChess *before, UpChessMove move) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(before);
  g_auto(UpPlanTurn) turn = {0};

  if (up_chess_turn(before) != plan->winner || answers_harassment(plan, state, move))
    return up_chess_plan_ref(plan);
  /* A loop's round is written out, which can make the rest too long to read back. */
  if (!up_plan_turn_find(plan, &plan->rest, state, &turn, NULL) ||
      !up_chess_move_equal(turn.move, move) ||
      up_plan_steps_count(turn.rest.steps) >= UP_LIMIT_PLAN_STEPS)
    return NULL;

  UpChessPlan fields = *plan;
  fields.rest = up_plan_rest_copy(&turn.rest);
  return up_chess_plan_new(&fields);
}

UpChessPlan *up_chess_plan_carried(const UpChessPlan *plan, const UpCarry *carry, GError **error) {
  const int sign = carry->mirrors[0] ? -1 : 1;
  const UpWide wall = plan->free_side != 0 ? (UpWide)carry->to.x + sign * plan->wall : 0;
  bool overflows = ABS(wall) > UP_LIMIT_COORDINATE;
  g_autoptr(UpChessPlan) carried = up_chess_plan_new(&(UpChessPlan){
      .winner = carry->swaps_colours ? up_opponent(plan->winner) : plan->winner,
      .dimensions = plan->dimensions,
      .free_side = sign * plan->free_side,
      .wall = up_plan_constant(wall),
  });

  carried->rest.spare = up_plan_steps_carry(plan->rest.spare, carry, &overflows);
  carried->rest.steps = up_plan_steps_carry(plan->rest.steps, carry, &overflows);
  if (overflows)
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the plan would pass the limit of 2⁶² on coordinates"));
  return overflows ? NULL : g_steal_pointer(&carried);
}
