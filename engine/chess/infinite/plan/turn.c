#include "engine/chess/infinite/plan/turn.h"

#include "engine/chess/infinite/notation/algebraic.h"
#include "engine/chess/infinite/play.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_WORK = 8 * UP_LIMIT_PLAN_STEPS, /* steps that are read or copied between two moves */
};

char *up_plan_name_square(const UpChessState *state, UpCoord square) {
  return up_chess_name_square(square, up_chess_dimensions(up_chess_state_start(state)), NULL);
}

char *up_plan_name_move(const UpChessState *state, UpChessMove move) {
  const UpMan man = up_chess_state_at(state, move.from);
  const UpMan target = up_chess_state_at(state, move.to);
  const char letter[] = {man.kind > UP_PAWN ? up_man_letter((UpMan){man.kind, UP_LEFT}) : '\0',
                         '\0'};
  const bool captures = target.kind != UP_NO_MAN && target.side != up_chess_state_turn(state);
  g_autofree char *from = up_plan_name_square(state, move.from);
  g_autofree char *to = up_plan_name_square(state, move.to);

  return g_strconcat(letter, from, captures ? "×" : "–", to, NULL);
}

/* For a move that is not legal. */
static void explain_fault(const UpChessState *state, UpChessMove move, GError **error) {
  const UpMan man = up_chess_state_at(state, move.from);

  if (man.kind != UP_NO_MAN && man.side != up_chess_state_turn(state)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("it would move a %s"), up_man_name(man));
    return;
  }

  g_autoptr(UpChess) before = up_chess_state_position(state, error);
  g_autoptr(UpChess) after = before != NULL ? up_chess_play(before, move, error) : NULL;
  g_assert(after == NULL);
}

bool up_plan_check_move(const UpChessState *state, UpChessMove move, GError **error) {
  if (!up_coord_check(move.from, error) || !up_coord_check(move.to, error))
    return false;
  if (up_chess_is_legal(state, move))
    return true;

  g_autofree char *name = up_plan_name_move(state, move);
  explain_fault(state, move, error);
  /* Translators: as in "White’s g7–g8 is not legal: there is no piece on 7,7". */
  g_prefix_error(error, _("%s’s %s is not legal: "), up_colour_name(up_chess_state_turn(state)),
                 name);
  return false;
}

bool up_plan_check_ray(const UpChessState *state, UpCoord from, UpDirection direction, UpSlide *ray,
                       GError **error) {
  UpSlide slides[UP_MOST_SLIDES];
  const guint count = up_chess_slides_from(state, from, slides);

  *ray = (UpSlide){.from = from, .direction = direction};
  for (guint i = 0; i < count; i++)
    if (slides[i].direction == direction && slides[i].first == 1)
      *ray = slides[i];
  return ray->last == UP_ENDLESS ||
         up_plan_check_move(state, up_slide_move(ray, ray->last + 1), error);
}

/* The first man on a step's square or beyond it, who must be the defender's. */
static bool find_on_ray(const UpPlanStep *step, const UpChessState *state, UpSide defender,
                        guint64 *distance, GError **error) {
  const UpCoord origin = up_plan_square_value(&step->from);

  if (!up_coord_check(origin, error))
    return false;

  UpHit hit = {up_chess_state_at(state, origin), 0};
  if (hit.man.kind == UP_NO_MAN)
    hit = up_chess_state_cast(state, origin, step->direction);
  *distance = hit.steps;
  if (hit.man.kind != UP_NO_MAN && hit.man.side == defender &&
      hit.steps <= (guint64)UP_LIMIT_COORDINATE)
    return true;

  g_autofree char *square = up_plan_name_square(state, origin);
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
              step->kind == UP_PLAN_SPARE
                  ? _("%s has no piece for spare moves on %s, or along its ray")
                  : _("%s has no piece to announce with on %s, or along its ray"),
              up_colour_name(defender), square);
  return false;
}

bool up_plan_turn_spare(const UpPlanTurn *turn, const UpChessState *state, UpChessMove *move,
                        GError **error) {
  const UpPlanStep *spare = turn->rest.spare;
  const UpSide defender = up_chess_state_turn(state);
  guint64 distance = 0;

  if (spare == NULL) {
    g_autofree char *next = up_plan_name_move(state, turn->move);

    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("it gives %s no spare move before %s, so stalemate is not ruled out"),
                up_colour_name(defender), next);
    return false;
  }
  if (!find_on_ray(spare, state, defender, &distance, error))
    return false;
  move->from = up_coord_step(up_plan_square_value(&spare->from), spare->direction, distance);
  move->to = up_coord_step(move->from, spare->direction, 1);
  if (!up_plan_check_move(state, *move, error))
    return false;

  const UpHit hit = up_chess_state_cast(state, move->from, spare->direction);
  if (hit.steps == UP_ENDLESS)
    return true;

  g_autofree char *end =
      up_plan_name_square(state, up_coord_step(move->from, spare->direction, hit.steps));
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s’s spare moves run out at the %s on %s"),
              up_colour_name(defender), up_man_name(hit.man), end);
  return false;
}

typedef struct {
  const UpChessPlan *plan;
  const UpChessState *state;
  UpPlanTurn *turn;
  bool has_move;
  guint work;
  GError **error;
} Reading;

static void put_first(Reading *reading, const UpPlanStep *steps) {
  g_autoptr(UpPlanStep) rest = reading->turn->rest.steps;

  reading->work += up_plan_steps_count(steps);
  reading->turn->rest.steps = up_plan_steps_join(steps, rest);
}

static UpChessMove move_of(const UpPlanStep *step) {
  return (UpChessMove){up_plan_square_value(&step->from), up_plan_square_value(&step->to)};
}

static void replace_first(UpPlanRest *rest, const UpPlanStep *fields) {
  UpPlanStep *step = up_plan_step_new(fields);

  up_plan_step_unref(rest->steps);
  rest->steps = step;
}

static bool read_column(Reading *reading, const UpPlanStep *step) {
  const UpChessMove ends = move_of(step);
  const int forward = reading->plan->winner == UP_LEFT ? 1 : -1;
  const UpWide behind = ((UpWide)ends.from.y - ends.to.y) * forward;
  UpPlanTurn *turn = reading->turn;

  if (ends.from.x != ends.to.x || ends.from.z != ends.to.z) {
    g_autofree char *from = up_plan_name_square(reading->state, ends.from);
    g_autofree char *to = up_plan_name_square(reading->state, ends.to);

    g_set_error(reading->error, UP_ERROR, UP_ERROR_INPUT,
                _("the column from %s to %s does not lie on one file"), from, to);
    return false;
  }
  if (behind < 0)
    return true;
  reading->has_move = true;
  turn->move = (UpChessMove){ends.from, up_coord_add(ends.from, (UpCoord){0, forward, 0})};
  turn->column = (guint64)behind;
  if (behind > 0) {
    UpPlanStep others = up_plan_step_fields(step);

    others.from.axes[1].constant = ends.from.y - forward;
    replace_first(&turn->rest, &others);
  }
  return true;
}

UpPlanRest up_plan_turn_skip(const UpPlanTurn *turn, guint64 pawns) {
  UpPlanRest rest = up_plan_rest_copy(&turn->rest);
  UpPlanStep others = up_plan_step_fields(rest.steps);
  const UpCoord backward = up_coord_subtract(turn->move.from, turn->move.to);

  others.from.axes[1].constant = up_coord_along(turn->move.from, backward, pawns + 1).y;
  replace_first(&rest, &others);
  return rest;
}

static void read_loop(Reading *reading, const UpPlanStep *step) {
  const UpWide ahead =
      ((UpWide)step->last.constant - step->first.constant) * (step->stride < 0 ? -1 : 1);

  if (ahead < 0)
    return;

  const guint64 later = (guint64)(ahead / ABS(step->stride));
  reading->turn->rounds = MAX(reading->turn->rounds, later + 1);
  if (later > 0) {
    UpPlanStep others = up_plan_step_fields(step);

    others.first.constant += step->stride;
    replace_first(&reading->turn->rest, &others);
  }

  g_autoptr(UpPlanStep) round =
      up_plan_steps_bind(step->body, step->variable, step->first.constant);
  put_first(reading, round);
}

static bool read_announcement(Reading *reading, const UpPlanStep *step) {
  const UpSide defender = up_opponent(reading->plan->winner);
  UpPlanTurn *turn = reading->turn;

  if (turn->announcement != NULL) {
    g_set_error(reading->error, UP_ERROR, UP_ERROR_INPUT,
                _("it has two announcements with no move between them"));
    return false;
  }
  turn->announcement = up_plan_step_ref(step);
  if (!find_on_ray(step, reading->state, defender, &turn->distance, reading->error))
    return false;

  const UpWide period = ABS(step->stride);
  const UpWide whole = (turn->distance + (step->stride < 0 ? period - 1 : 0)) / period;
  const UpWide remainder = turn->distance - whole * period;
  g_autoptr(UpPlanStep) partly = up_plan_steps_bind(step->body, step->variable, whole);
  g_autoptr(UpPlanStep) answer = up_plan_steps_bind(partly, step->remainder, ABS(remainder));
  put_first(reading, answer);
  return true;
}

static bool holds(const Reading *reading, const UpPlanStep *step) {
  if (step->kind == UP_PLAN_IF_MAN)
    return up_man_equal(up_chess_state_at(reading->state, up_plan_square_value(&step->from)),
                        step->man);
  return step->kind == UP_PLAN_IF_LESS ? step->first.constant < step->last.constant
                                       : step->first.constant == step->last.constant;
}

static void add_offer(UpPlanTurn *turn, UpChessMove move) {
  if (turn->offers == NULL)
    turn->offers = g_array_new(FALSE, FALSE, sizeof(UpChessMove));
  g_array_append_val(turn->offers, move);
}

/* The step has been taken off the rest. */
static bool read_step(Reading *reading, const UpPlanStep *step) {
  UpPlanTurn *turn = reading->turn;

  switch (step->kind) {
  case UP_PLAN_MOVE:
    reading->has_move = true;
    turn->move = move_of(step);
    break;
  case UP_PLAN_MAY:
    add_offer(turn, move_of(step));
    break;
  case UP_PLAN_ADVANCE:
    return read_column(reading, step);
  case UP_PLAN_SPARE:
    up_plan_step_unref(turn->rest.spare);
    turn->rest.spare = up_plan_step_new(
        &(UpPlanStep){.kind = UP_PLAN_SPARE, .from = step->from, .direction = step->direction});
    break;
  case UP_PLAN_ANNOUNCE:
    return read_announcement(reading, step);
  case UP_PLAN_FOR:
    read_loop(reading, step);
    break;
  case UP_PLAN_IF_EQUAL:
  case UP_PLAN_IF_LESS:
  case UP_PLAN_IF_MAN:
    put_first(reading, holds(reading, step) ? step->body : step->otherwise);
    break;
  }
  return true;
}

bool up_plan_turn_find(const UpChessPlan *plan, const UpPlanRest *rest, const UpChessState *state,
                       UpPlanTurn *turn, GError **error) {
  Reading reading = {.plan = plan, .state = state, .turn = turn, .error = error};

  *turn = (UpPlanTurn){.rest = up_plan_rest_copy(rest)};
  while (!reading.has_move) {
    if (turn->rest.steps == NULL) {
      g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("it ends before checkmate"));
      return false;
    }
    if (++reading.work > MOST_WORK) {
      g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                  _("it goes through more than the limit of %d steps without a move"), MOST_WORK);
      return false;
    }

    g_autoptr(UpPlanStep) step = turn->rest.steps;
    turn->rest.steps = up_plan_step_ref(step->next);
    if (!read_step(&reading, step))
      return false;
  }
  return true;
}

void up_plan_turn_clear(UpPlanTurn *turn) {
  g_clear_pointer(&turn->offers, g_array_unref);
  g_clear_pointer(&turn->announcement, up_plan_step_unref);
  up_plan_rest_clear(&turn->rest);
}
