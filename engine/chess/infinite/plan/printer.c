#include "engine/chess/infinite/plan/steps.h"

static void print_term(UpPlanTerm term, bool is_first, GString *text) {
  if (term.factor < 0 || !is_first)
    g_string_append_c(text, term.factor < 0 ? '-' : '+');
  if (ABS(term.factor) != 1)
    g_string_append_printf(text, "%d", ABS(term.factor));
  g_string_append_c(text, term.variable);
}

static void print_sum(const UpPlanSum *sum, GString *text) {
  for (guint i = 0; i < sum->n_terms; i++)
    print_term(sum->terms[i], i == 0, text);
  if (sum->n_terms > 0 && sum->constant > 0)
    g_string_append_c(text, '+');
  if (sum->n_terms == 0 || sum->constant != 0)
    g_string_append_printf(text, "%" G_GINT64_FORMAT, sum->constant);
}

static void print_square(const char *before, const UpPlanSquare *square, guint dimensions,
                         GString *text) {
  for (guint axis = 0; axis < dimensions; axis++) {
    g_string_append(text, axis == 0 ? before : ",");
    print_sum(&square->axes[axis], text);
  }
}

static void print_ray(const char *before, const UpPlanStep *step, guint dimensions, GString *text) {
  print_square(before, &step->from, dimensions, text);
  g_string_append(text, " by ");
  up_coord_print(up_chess_steps[step->direction], dimensions, text);
}

static void print_distance(const UpPlanStep *step, GString *text) {
  g_string_append(text, " as ");
  print_term((UpPlanTerm){step->variable, (gint32)ABS(step->stride)}, true, text);
  if (step->remainder != '\0')
    print_term((UpPlanTerm){step->remainder, step->stride < 0 ? -1 : 1}, false, text);
}

static void print_range(const UpPlanStep *step, GString *text) {
  g_string_append_printf(text, "for %c from ", step->variable);
  print_sum(&step->first, text);
  g_string_append(text, step->stride < 0 ? " down to " : " to ");
  print_sum(&step->last, text);
  if (ABS(step->stride) != 1)
    g_string_append_printf(text, " by %" G_GINT64_FORMAT, ABS(step->stride));
}

/* All but its blocks. */
static void print_head(const UpPlanStep *step, guint dimensions, GString *text) {
  switch (step->kind) {
  case UP_PLAN_MOVE:
  case UP_PLAN_MAY:
    print_square(step->kind == UP_PLAN_MAY ? "may " : "", &step->from, dimensions, text);
    print_square(">", &step->to, dimensions, text);
    break;
  case UP_PLAN_ADVANCE:
    print_square("advance ", &step->from, dimensions, text);
    print_square(" to ", &step->to, dimensions, text);
    break;
  case UP_PLAN_SPARE:
    print_ray("spare ", step, dimensions, text);
    break;
  case UP_PLAN_ANNOUNCE:
    print_ray("announce ", step, dimensions, text);
    print_distance(step, text);
    break;
  case UP_PLAN_FOR:
    print_range(step, text);
    break;
  case UP_PLAN_IF_EQUAL:
  case UP_PLAN_IF_LESS:
    g_string_append(text, "if ");
    print_sum(&step->first, text);
    g_string_append(text, step->kind == UP_PLAN_IF_LESS ? " < " : " = ");
    print_sum(&step->last, text);
    break;
  case UP_PLAN_IF_MAN:
    g_string_append_printf(text, "if %c", up_man_letter(step->man));
    print_square(" on ", &step->from, dimensions, text);
    break;
  }
}

static void print_block(const char *before, const UpPlanStep *steps, guint dimensions,
                        GString *text) {
  g_string_append(text, before);
  up_plan_steps_print(steps, dimensions, text);
  g_string_append(text, steps != NULL ? " }" : "}");
}

void up_plan_steps_print(const UpPlanStep *steps, guint dimensions, GString *text) {
  for (const UpPlanStep *step = steps; step != NULL; step = step->next) {
    print_head(step, dimensions, text);
    if (up_plan_step_has_block(step))
      print_block(" { ", step->body, dimensions, text);
    if (step->otherwise != NULL)
      print_block(" else { ", step->otherwise, dimensions, text);
    if (step->next != NULL)
      g_string_append(text, "; ");
  }
}

static void begin_part(GString *text, gsize start) {
  if (text->len > start)
    g_string_append(text, "; ");
}

void up_chess_plan_print(const UpChessPlan *plan, GString *text) {
  const gsize start = text->len;

  if (plan->winner == UP_RIGHT)
    g_string_append(text, "Black wins");
  if (plan->free_side != 0) {
    begin_part(text, start);
    g_string_append_printf(text, "harass x %c %" G_GINT64_FORMAT, plan->free_side > 0 ? '>' : '<',
                           plan->wall);
  }
  if (plan->rest.spare != NULL) {
    begin_part(text, start);
    up_plan_steps_print(plan->rest.spare, plan->dimensions, text);
  }
  if (plan->rest.steps != NULL) {
    begin_part(text, start);
    up_plan_steps_print(plan->rest.steps, plan->dimensions, text);
  }
  if (text->len == start)
    g_string_append(text, "White wins");
}
