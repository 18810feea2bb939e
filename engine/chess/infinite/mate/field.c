#include "engine/chess/infinite/mate/field.h"

#include "engine/base/worker.h"
#include "engine/chess/infinite/mate/tasks.h"

enum {
  NEAR = 48, /* men this close to Black's king, or within the reach of that, make the window */
  WIDEST_FOCUS = 48 << 6,
  FOCUS_MARGIN = 3,
  MOST_FOCUS = 1 << 18,
  MOST_PATTERNED_FOCUS = 1 << 14,
  LONGEST_PERIOD = 24,
  COST_OF_FIELD = 400,
  COST_OF_MAN = 4,
  COST_OUTSIDE = 4,
  COST_OF_PATTERN = 4, /* and 1 for each of its men */
  SQUARES_PER_COST = 64,
};

struct UpMateFieldSeat {
  UpChessState *state;
  gsize charged;
};

static UpBox widen(UpBox box, const UpPlaced *squares, guint count, UpCoord king, guint64 radius) {
  for (guint i = 0; i < count; i++)
    if (up_coord_distance(squares[i].square, king) <= radius)
      box = up_box_including(box, squares[i].square);
  return box;
}

/* Of the listed squares and the patterns' first copies that are so near to Black's king. */
static UpBox hull_within(const UpMateField *field, const GArray *listed, guint64 radius) {
  const GPtrArray *patterns = up_chess_patterns(field->chess);
  UpBox hull =
      widen(UP_EMPTY_BOX, (const UpPlaced *)listed->data, listed->len, field->origin, radius);

  for (guint i = 0; i < patterns->len; i++) {
    const UpPattern *pattern = patterns->pdata[i];

    hull = widen(hull, pattern->men, pattern->n_men, field->origin, radius);
  }
  return hull;
}

/* As many of the men as a box of modest size can hold. */
static UpBox choose_focus(const UpMateField *field, const GArray *listed) {
  const bool has_patterns = up_chess_patterns(field->chess)->len > 0;

  for (guint64 radius = WIDEST_FOCUS; radius > NEAR + field->reach; radius /= 2) {
    const UpBox focus = up_box_grown(hull_within(field, listed, radius),
                                     field->reach + FOCUS_MARGIN, field->dimensions);

    if (up_box_volume(focus) <= (has_patterns ? MOST_PATTERNED_FOCUS : MOST_FOCUS))
      return focus;
  }
  return up_box_grown(field->window, FOCUS_MARGIN, field->dimensions);
}

static void place_boxes(UpMateField *field) {
  g_autoptr(GArray) listed = up_chess_listed(field->chess);
  const UpBox hull = hull_within(field, listed, G_MAXUINT64);

  field->window = up_box_grown(hull_within(field, listed, NEAR + field->reach), field->reach,
                               field->dimensions);
  field->window_is_all =
      up_box_contains(&field->window, hull.low) && up_box_contains(&field->window, hull.high);
  field->focus = choose_focus(field, listed);
}

/* The least common multiple, or 0 if it is too long. */
static guint with_period(guint period, gint64 other) {
  for (guint both = period; both > 0 && both <= LONGEST_PERIOD; both += period)
    if (other == 0 || both % ABS(other) == 0)
      return both;
  return 0;
}

/* What a man on a ray sees of a row of copies repeats with the row's step across his line of sight;
 * and of a sheet of copies, with the area of its cell. */
static guint with_pattern(guint period, const UpPattern *pattern) {
  for (guint axis = 0; axis < 3; axis++) {
    const guint next = (axis + 1) % 3;
    const UpCoord *vectors = pattern->vectors;

    for (guint i = 0; i < pattern->n_vectors; i++) {
      period = with_period(period, up_coord_on(vectors[i], axis));
      period = with_period(period, up_coord_on(vectors[i], axis) + up_coord_on(vectors[i], next));
      period = with_period(period, up_coord_on(vectors[i], axis) - up_coord_on(vectors[i], next));
    }
    if (pattern->n_vectors == 2)
      period =
          with_period(period, up_coord_on(vectors[0], axis) * up_coord_on(vectors[1], next) -
                                  up_coord_on(vectors[0], next) * up_coord_on(vectors[1], axis));
  }
  return period;
}

static guint find_period(const UpChess *chess) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  guint period = 2; /* of the squares' colours */

  for (guint i = 0; i < patterns->len; i++)
    period = with_pattern(period, patterns->pdata[i]);
  return period;
}

static UpEffort find_cost_outside(const UpChess *chess) {
  const GPtrArray *patterns = up_chess_patterns(chess);
  UpEffort cost = COST_OUTSIDE;

  for (guint i = 0; i < patterns->len; i++)
    cost += COST_OF_PATTERN + ((const UpPattern *)patterns->pdata[i])->n_men;
  return cost;
}

static void survey_men(UpMateField *field, const UpChessState *state) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    guint count = 0;

    up_chess_state_roster(state, side, &count);
    up_add_mobile_men(state, side, field->mobile[side]);
    field->cost += (UpEffort)count * COST_OF_MAN;
  }
  field->far_men = up_far_black_men(state, field->period);
  field->cost += COST_OF_FIELD + (UpEffort)(up_chess_state_bytes(state) / 4 / SQUARES_PER_COST);
}

UpMateField *up_mate_field_new(UpWorker *worker, const UpChess *chess, guint reach) {
  UpMateField *field = g_new0(UpMateField, 1);

  field->chess = up_chess_ref(chess);
  field->dimensions = up_chess_dimensions(chess);
  field->reach = reach;
  field->period = find_period(chess);
  field->cost_outside = find_cost_outside(chess);
  field->mobile[UP_LEFT] = g_array_new(FALSE, FALSE, sizeof(UpCoord));
  field->mobile[UP_RIGHT] = g_array_new(FALSE, FALSE, sizeof(UpCoord));
  field->seats = g_new0(UpMateFieldSeat, worker->crew->n_workers);
  up_chess_king(chess, UP_RIGHT, &field->origin);
  place_boxes(field);

  const UpChessState *state = up_mate_field_state(worker, field);
  if (state == NULL) {
    up_mate_field_free(worker, field);
    return NULL;
  }
  survey_men(field, state);
  return field;
}

void up_mate_field_free(UpWorker *worker, UpMateField *field) {
  for (guint i = 0; i < worker->crew->n_workers; i++) {
    g_clear_pointer(&field->seats[i].state, up_chess_state_free);
    up_task_refund(worker, field->seats[i].charged);
  }
  g_free(field->seats);
  g_array_unref(field->mobile[UP_LEFT]);
  g_array_unref(field->mobile[UP_RIGHT]);
  up_chess_unref(field->chess);
  g_free(field);
}

UpChessState *up_mate_field_state(UpWorker *worker, const UpMateField *field) {
  UpMateFieldSeat *seat = &field->seats[worker->index];

  if (seat->state == NULL && !up_worker_should_stop_now(worker)) {
    seat->state = up_chess_state_new(field->chess, field->focus, NULL);
    if (seat->state != NULL)
      up_task_charge(worker, up_chess_state_bytes(seat->state), &seat->charged);
  }
  return worker->halted ? NULL : seat->state;
}
