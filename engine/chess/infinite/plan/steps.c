#include "engine/chess/infinite/plan/steps.h"

UpPlanStep *up_plan_step_new(const UpPlanStep *fields) {
  return (UpPlanStep *)g_atomic_rc_box_dup(sizeof *fields, fields);
}

UpPlanStep *up_plan_step_ref(const UpPlanStep *steps) {
  return steps != NULL ? g_atomic_rc_box_acquire((UpPlanStep *)steps) : NULL;
}

static void clear_step(gpointer data) {
  UpPlanStep *step = data;

  up_plan_step_unref(step->body);
  up_plan_step_unref(step->otherwise);
  up_plan_step_unref(step->next);
}

void up_plan_step_unref(UpPlanStep *steps) {
  if (steps != NULL)
    g_atomic_rc_box_release_full(steps, clear_step);
}

UpPlanStep up_plan_step_fields(const UpPlanStep *step) {
  up_plan_step_ref(step->body);
  up_plan_step_ref(step->otherwise);
  up_plan_step_ref(step->next);
  return *step;
}

UpPlanStep *up_plan_steps_join(const UpPlanStep *steps, const UpPlanStep *then) {
  UpPlanStep *joined = NULL;
  UpPlanStep **end = &joined;

  for (; steps != NULL; steps = steps->next) {
    *end = up_plan_step_new(steps);
    up_plan_step_ref(steps->body);
    up_plan_step_ref(steps->otherwise);
    end = &(*end)->next;
  }
  *end = up_plan_step_ref(then);
  return joined;
}

typedef void (*Rewrite)(UpPlanStep *step, gpointer data);

static UpPlanStep *rewritten(const UpPlanStep *steps, Rewrite rewrite, gpointer data) {
  UpPlanStep *copy = NULL;

  for (UpPlanStep **end = &copy; steps != NULL; steps = steps->next, end = &(*end)->next) {
    UpPlanStep *step = *end = up_plan_step_new(steps);

    step->body = rewritten(steps->body, rewrite, data);
    step->otherwise = rewritten(steps->otherwise, rewrite, data);
    rewrite(step, data);
  }
  return copy;
}

gint64 up_plan_constant(UpWide value) {
  return (gint64)CLAMP(value, -G_MAXINT64, G_MAXINT64);
}

typedef struct {
  char variable;
  UpWide value;
} Binding;

static void bind_sum(UpPlanSum *sum, const Binding *binding) {
  guint kept = 0;

  for (guint i = 0; i < sum->n_terms; i++)
    if (sum->terms[i].variable == binding->variable)
      sum->constant = up_plan_constant(sum->constant + sum->terms[i].factor * binding->value);
    else
      sum->terms[kept++] = sum->terms[i];
  sum->n_terms = kept;
}

static void bind_step(UpPlanStep *step, gpointer binding) {
  for (guint axis = 0; axis < 3; axis++) {
    bind_sum(&step->from.axes[axis], binding);
    bind_sum(&step->to.axes[axis], binding);
  }
  bind_sum(&step->first, binding);
  bind_sum(&step->last, binding);
}

UpPlanStep *up_plan_steps_bind(const UpPlanStep *steps, char variable, UpWide value) {
  return rewritten(steps, bind_step, &(Binding){variable, value});
}

typedef struct {
  const UpCarry *carry;
  bool *overflows;
} Carriage;

static void carry_square(UpPlanSquare *square, const Carriage *carriage) {
  for (guint axis = 0; axis < 3; axis++) {
    UpPlanSum *sum = &square->axes[axis];
    const int sign = carriage->carry->mirrors[axis] ? -1 : 1;
    const UpWide constant = up_coord_on(carriage->carry->to, axis) + (UpWide)sign * sum->constant;

    sum->constant = up_plan_constant(constant);
    *carriage->overflows |= sum->constant != constant;
    for (guint i = 0; i < sum->n_terms; i++)
      sum->terms[i].factor *= sign;
  }
}

static UpDirection carried_direction(UpDirection direction, const UpCarry *carry) {
  const UpCoord step = up_chess_steps[direction];
  guint64 steps = 0;

  return up_direction_between((UpCoord){0},
                              (UpCoord){carry->mirrors[0] ? -step.x : step.x,
                                        carry->mirrors[1] ? -step.y : step.y,
                                        carry->mirrors[2] ? -step.z : step.z},
                              &steps);
}

static void carry_step(UpPlanStep *step, gpointer data) {
  const Carriage *carriage = data;

  if (up_plan_step_has_from(step))
    carry_square(&step->from, carriage);
  if (up_plan_step_has_to(step))
    carry_square(&step->to, carriage);
  if (up_plan_step_has_ray(step))
    step->direction = carried_direction(step->direction, carriage->carry);
  if (step->kind == UP_PLAN_IF_MAN && carriage->carry->swaps_colours)
    step->man.side = up_opponent(step->man.side);
}

UpPlanStep *up_plan_steps_carry(const UpPlanStep *steps, const UpCarry *carry, bool *overflows) {
  return rewritten(steps, carry_step, &(Carriage){carry, overflows});
}

guint up_plan_steps_count(const UpPlanStep *steps) {
  guint count = 0;

  for (; steps != NULL; steps = steps->next)
    count += 1 + up_plan_steps_count(steps->body) + up_plan_steps_count(steps->otherwise);
  return count;
}

gint32 up_plan_sum_factor(const UpPlanSum *sum, char variable) {
  for (guint i = 0; i < sum->n_terms; i++)
    if (sum->terms[i].variable == variable)
      return sum->terms[i].factor;
  return 0;
}

static gint64 coordinate(const UpPlanSum *sum) {
  return CLAMP(sum->constant, -UP_LIMIT_COORDINATE - 1, UP_LIMIT_COORDINATE + 1);
}

UpCoord up_plan_square_value(const UpPlanSquare *square) {
  return (UpCoord){coordinate(&square->axes[0]), coordinate(&square->axes[1]),
                   coordinate(&square->axes[2])};
}

UpPlanRest up_plan_rest_copy(const UpPlanRest *rest) {
  return (UpPlanRest){up_plan_step_ref(rest->spare), up_plan_step_ref(rest->steps)};
}

void up_plan_rest_clear(UpPlanRest *rest) {
  g_clear_pointer(&rest->spare, up_plan_step_unref);
  g_clear_pointer(&rest->steps, up_plan_step_unref);
}
