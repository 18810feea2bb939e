#include "engine/chess/infinite/plan/distances.h"

#include "engine/chess/infinite/value/supremum.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_EARLY = 256,   /* distances, before those that decide the supremum */
  MARGIN = 2,         /* round a listed square */
  FAR_PERIODS = 1000, /* to the much larger distance */
  FAR_WITH_LOOP = 16, /* the same, where each period costs a round of a loop */
};

/* What the answer to an announcement does, whatever the distance. */
typedef struct {
  const UpPlanStep *announcement;
  UpWide last_case; /* the greatest value of the variable at which it changes course */
  bool has_loop;    /* whose length depends on the distance */
  UpWide reach[3];  /* of its squares from the ray's origin, on each axis */
} Survey;

/* Notes where two sums cross. False if their difference does not depend on the distance. */
static bool survey_crossing(Survey *survey, const UpPlanSum *a, const UpPlanSum *b) {
  const char variable = survey->announcement->variable;
  const gint32 slope = up_plan_sum_factor(a, variable) - up_plan_sum_factor(b, variable);

  if (slope != 0)
    survey->last_case = MAX(survey->last_case, ((UpWide)b->constant - a->constant) / slope);
  return slope != 0;
}

static void survey_square(Survey *survey, const UpPlanSquare *square) {
  for (guint axis = 0; axis < 3; axis++) {
    const UpPlanSum *sum = &square->axes[axis];
    const UpWide reach =
        sum->n_terms > 0 ? UP_ENDLESS
                         : up_gap(sum->constant, survey->announcement->from.axes[axis].constant);

    survey->reach[axis] = MAX(survey->reach[axis], reach);
  }
}

static void survey_steps(Survey *survey, const UpPlanStep *steps) {
  for (const UpPlanStep *step = steps; step != NULL; step = step->next) {
    const bool varies = survey_crossing(survey, &step->first, &step->last);

    survey->has_loop |= varies && step->kind == UP_PLAN_FOR;
    if (step->kind == UP_PLAN_ADVANCE)
      survey_crossing(survey, &step->from.axes[1], &step->to.axes[1]);
    if (up_plan_step_has_from(step))
      survey_square(survey, &step->from);
    if (up_plan_step_has_to(step))
      survey_square(survey, &step->to);
    survey_steps(survey, step->body);
    survey_steps(survey, step->otherwise);
  }
}

/* The distance at which the ray draws level with a square; or less than 0 if the answer never comes
 * near it. */
static UpWide bearing(const Survey *survey, UpCoord square) {
  const UpCoord origin = up_plan_square_value(&survey->announcement->from);
  const UpCoord step = up_chess_steps[survey->announcement->direction];
  UpWide level = UP_ENDLESS;

  for (guint axis = 0; axis < 3; axis++) {
    const UpWide offset = (UpWide)up_coord_on(square, axis) - up_coord_on(origin, axis);

    if (up_coord_on(step, axis) != 0)
      level = MIN(level, offset * up_coord_on(step, axis));
    else if (ABS(offset) > survey->reach[axis] + 1)
      return -1;
  }
  return level;
}

/* Their least common multiple, or something beyond the limit. */
static guint64 common_period(guint64 a, guint64 b) {
  guint64 common = a;

  while (common % b != 0 && common <= UP_LIMIT_PLAN_PERIOD)
    common += a;
  return common;
}

static guint64 period_along(const UpPlanStep *announcement, const UpChess *chess) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  guint64 period = ABS(announcement->stride);

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];
    UpProgression counts;

    if (up_pattern_meet(pattern, 0, pattern->men[0].square, up_chess_steps[announcement->direction],
                        &counts) &&
        counts.last == UP_ENDLESS)
      period = common_period(period, counts.period);
  }
  return period;
}

/* Keeps them in order, and each once. False once there are too many. */
static bool add_early(GArray *distances, UpWide first, UpWide last) {
  for (UpWide distance = MAX(first, 1); distance <= last; distance++) {
    guint at = distances->len;

    while (at > 0 && g_array_index(distances, guint64, at - 1) > distance)
      at--;
    if (at == 0 || g_array_index(distances, guint64, at - 1) != distance)
      g_array_insert_vals(distances, at, &(guint64){(guint64)distance}, 1);
    if (distances->len > MOST_EARLY)
      return false;
  }
  return true;
}

static bool add_all_early(const Survey *survey, guint64 gone, const GArray *listed,
                          GArray *distances) {
  const UpWide threshold = (survey->last_case + 1) * ABS(survey->announcement->stride);

  if (!add_early(distances, 1, threshold - gone))
    return false;
  for (guint i = 0; i < listed->len; i++) {
    const UpWide level = bearing(survey, g_array_index(listed, UpPlaced, i).square) - gone;

    if (level > 0 && !add_early(distances, level - MARGIN, level + MARGIN))
      return false;
  }
  return true;
}

static void add_late(const Survey *survey, guint period, GArray *distances) {
  guint64 distance = distances->len > 0 ? g_array_index(distances, guint64, distances->len - 1) : 0;

  for (guint i = 0; i < UP_LEAST_SAMPLES * period; i++) {
    if (i == (UP_LEAST_SAMPLES - 1) * period)
      distance += period * (survey->has_loop ? FAR_WITH_LOOP : FAR_PERIODS);
    distance++;
    g_array_append_val(distances, distance);
  }
}

GArray *up_plan_distances(const UpPlanTurn *turn, const UpChessState *state, const GArray *listed,
                          guint *period, GError **error) {
  const UpPlanStep *announcement = turn->announcement;
  g_autofree char *origin = up_plan_name_square(state, up_plan_square_value(&announcement->from));
  g_autoptr(GArray) distances = g_array_new(FALSE, FALSE, sizeof(guint64));
  Survey survey = {.announcement = announcement};

  *period = (guint)period_along(announcement, up_chess_state_start(state));
  if (*period > UP_LIMIT_PLAN_PERIOD) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the period along the ray from %s passes the limit of %d"), origin,
                UP_LIMIT_PLAN_PERIOD);
    return NULL;
  }
  survey_steps(&survey, announcement->body);
  if (!add_all_early(&survey, turn->distance, listed, distances)) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the ray from %s has more than the limit of %d special distances"), origin,
                MOST_EARLY);
    return NULL;
  }
  add_late(&survey, *period, distances);
  return g_steal_pointer(&distances);
}
