/* The steps that a plan is made of. Private to this folder.
 *
 * A list of steps is immutable and reference-counted, and NULL is the empty list. A variable takes
 * its value by substitution, so what is left of a plan is itself a list, with no past. */
#pragma once

#include "engine/chess/infinite/plan/plan.h"

enum {
  UP_PLAN_MOST_TERMS = 4,
};

typedef struct {
  char variable;
  gint32 factor;
} UpPlanTerm;

/* As in 3t-r+13. Its constant is never G_MININT64. */
typedef struct {
  gint64 constant;
  guint n_terms;
  UpPlanTerm terms[UP_PLAN_MOST_TERMS];
} UpPlanSum;

typedef struct {
  UpPlanSum axes[3];
} UpPlanSquare;

typedef enum {
  UP_PLAN_MOVE,     /* from>to */
  UP_PLAN_MAY,      /* may from>to */
  UP_PLAN_ADVANCE,  /* advance from to to */
  UP_PLAN_SPARE,    /* spare from by direction */
  UP_PLAN_ANNOUNCE, /* announce from by direction as stride·variable ± remainder { body } */
  UP_PLAN_FOR,      /* for variable from first to last by stride { body } */
  UP_PLAN_IF_EQUAL, /* if first = last { body } else { otherwise } */
  UP_PLAN_IF_LESS,  /* if first < last … */
  UP_PLAN_IF_MAN,   /* if man on from … */
} UpPlanStepKind;

/* The fields that its kind does not use are zero. */
typedef struct UpPlanStep UpPlanStep;
struct UpPlanStep {
  UpPlanStepKind kind;
  UpPlanSquare from;
  UpPlanSquare to;
  UpPlanSum first;
  UpPlanSum last;
  gint64 stride; /* negative for a loop that counts down, and for a remainder that is subtracted */
  char variable;
  char remainder;
  UpDirection direction;
  UpMan man;
  UpPlanStep *body;
  UpPlanStep *otherwise;
  UpPlanStep *next;
};

/* How far a plan has got. It owns both lists. */
typedef struct {
  UpPlanStep *spare; /* the `spare` that is in force, if any */
  UpPlanStep *steps;
} UpPlanRest;

struct UpChessPlan {
  UpSide winner;
  guint dimensions; /* 0 if it names no square */
  int free_side;    /* the free region lies right of the wall (1) or left (−1), or is none (0) */
  gint64 wall;      /* a file */
  UpPlanRest rest;
};

static inline bool up_plan_step_has_to(const UpPlanStep *step) {
  return step->kind == UP_PLAN_MOVE || step->kind == UP_PLAN_MAY || step->kind == UP_PLAN_ADVANCE;
}

static inline bool up_plan_step_has_ray(const UpPlanStep *step) {
  return step->kind == UP_PLAN_SPARE || step->kind == UP_PLAN_ANNOUNCE;
}

static inline bool up_plan_step_has_from(const UpPlanStep *step) {
  return up_plan_step_has_to(step) || up_plan_step_has_ray(step) || step->kind == UP_PLAN_IF_MAN;
}

static inline bool up_plan_step_has_block(const UpPlanStep *step) {
  return !up_plan_step_has_to(step) && step->kind != UP_PLAN_SPARE;
}

/* It takes the lists that `fields` holds. */
UpPlanStep *up_plan_step_new(const UpPlanStep *fields);
UpPlanStep *up_plan_step_ref(const UpPlanStep *steps);
void up_plan_step_unref(UpPlanStep *steps);

/* A copy of the fields, with new references to the lists. */
UpPlanStep up_plan_step_fields(const UpPlanStep *step);

/* One list and then another. */
UpPlanStep *up_plan_steps_join(const UpPlanStep *steps, const UpPlanStep *then);

/* With a value for a variable. */
UpPlanStep *up_plan_steps_bind(const UpPlanStep *steps, char variable, UpWide value);

/* It sets `overflows` if a number has passed its limit. */
UpPlanStep *up_plan_steps_carry(const UpPlanStep *steps, const UpCarry *carry, bool *overflows);

/* With those of their blocks. */
guint up_plan_steps_count(const UpPlanStep *steps);

/* Appends the list in the form that is read. */
void up_plan_steps_print(const UpPlanStep *steps, guint dimensions, GString *text);

/* The nearest constant that a sum can hold. A plan that is bent by this is still checked. */
gint64 up_plan_constant(UpWide value);

gint32 up_plan_sum_factor(const UpPlanSum *sum, char variable);

/* For a square with no variable left. Beyond the limit it is only just beyond. */
UpCoord up_plan_square_value(const UpPlanSquare *square);

UpPlanRest up_plan_rest_copy(const UpPlanRest *rest);
void up_plan_rest_clear(UpPlanRest *rest);

/* It takes the lists that `fields` holds. */
UpChessPlan *up_chess_plan_new(const UpChessPlan *fields);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(UpPlanStep, up_plan_step_unref)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpPlanRest, up_plan_rest_clear)
