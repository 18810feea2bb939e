#include "engine/values/thermography.h"

#include "engine/values/number.h"
#include "engine/values/store.h"

/* Left's corners, then Right's. The arena's root serves as one once the worker has halted. */
typedef struct {
  guint32 count_less_one[2];
  UpCorner corners[];
} Record;

/* Walks two trajectories together, from each corner of either to the next. */
typedef struct {
  UpWorker *worker;
  UpTrajectory rest[2]; /* each starts with the corner at or below t */
  UpValue t;
} Sweep;

static UpValue x_at(UpWorker *worker, const UpCorner *corner, UpValue t) {
  if (corner->slope == 0 || t == corner->t)
    return corner->x;

  const UpValue rise = up_number_subtract(worker, t, corner->t);
  return corner->slope > 0 ? up_number_add(worker, corner->x, rise)
                           : up_number_subtract(worker, corner->x, rise);
}

static UpCorner corner_at(UpWorker *worker, const UpCorner *corner, UpValue t) {
  return (UpCorner){t, x_at(worker, corner, t), corner->slope};
}

static bool sweep_peek(const Sweep *sweep, UpValue *next) {
  bool found = false;

  for (guint i = 0; i < 2; i++)
    if (sweep->rest[i].count > 1) {
      const UpValue t = sweep->rest[i].corners[1].t;

      if (!found || up_number_compare(sweep->worker, t, *next) < 0)
        *next = t;
      found = true;
    }
  return found;
}

static bool sweep_advance(Sweep *sweep) {
  if (!sweep_peek(sweep, &sweep->t) || up_worker_tick(sweep->worker))
    return false;

  for (guint i = 0; i < 2; i++)
    if (sweep->rest[i].count > 1 && sweep->rest[i].corners[1].t == sweep->t)
      sweep->rest[i] = (UpTrajectory){sweep->rest[i].corners + 1, sweep->rest[i].count - 1};
  return true;
}

/* Whether `high`, which is not below `low`, comes down to it before the sweep's next corner. */
static bool sweep_meets(const Sweep *sweep, UpCorner high, UpCorner low, UpValue *t) {
  UpWorker *worker = sweep->worker;
  const gint32 closing = low.slope - high.slope;
  UpValue next = UP_VALUE_ZERO;

  if (closing <= 0)
    return false;

  const UpValue gap = up_number_subtract(worker, high.x, low.x);
  *t = up_number_add(worker, sweep->t, closing == 2 ? up_number_half(worker, gap) : gap);
  return !sweep_peek(sweep, &next) || up_number_compare(worker, *t, next) < 0;
}

static UpTrajectory view(const GArray *corners) {
  return (UpTrajectory){(const UpCorner *)(gconstpointer)corners->data, corners->len};
}

static void append_bend(GArray *corners, UpCorner corner) {
  if (corners->len == 0 || g_array_index(corners, UpCorner, corners->len - 1).slope != corner.slope)
    g_array_append_val(corners, corner);
}

/* At each temperature, whichever of the two `side` prefers. */
static GArray *envelope(UpWorker *worker, UpSide side, UpTrajectory first, UpTrajectory second) {
  GArray *corners = g_array_new(FALSE, FALSE, sizeof(UpCorner));
  Sweep sweep = {worker, {first, second}, first.corners[0].t};
  const gint32 sign = side == UP_LEFT ? 1 : -1;

  do {
    const UpCorner a = corner_at(worker, sweep.rest[0].corners, sweep.t);
    const UpCorner b = corner_at(worker, sweep.rest[1].corners, sweep.t);
    const bool a_leads =
        a.x == b.x ? sign * a.slope >= sign * b.slope : up_number_is_better(worker, side, a.x, b.x);
    const UpCorner lead = a_leads ? a : b;
    const UpCorner other = a_leads ? b : a;
    UpValue t = UP_VALUE_ZERO;

    append_bend(corners, lead);
    if (side == UP_LEFT ? sweep_meets(&sweep, lead, other, &t)
                        : sweep_meets(&sweep, other, lead, &t))
      append_bend(corners, corner_at(worker, &other, t));
  } while (sweep_advance(&sweep));
  return corners;
}

/* The best of the far walls of a side's options, taxed by the temperature. */
static GArray *scaffold(UpWorker *worker, UpValue g, UpSide side) {
  GArray *best = NULL;

  for (guint32 i = 0; i == 0 || i < up_node(worker, g)->n_options[side]; i++) {
    const UpValue option = up_store_option(worker, g, side, i);
    const UpTrajectory wall = up_value_trajectory(worker, option, up_opponent(side));
    g_autoptr(GArray) earlier = best;

    best = envelope(worker, side, earlier != NULL ? view(earlier) : wall, wall);
  }
  for (guint i = 0; i < best->len; i++) {
    UpCorner *corner = &g_array_index(best, UpCorner, i);

    corner->x = side == UP_LEFT ? up_number_subtract(worker, corner->x, corner->t)
                                : up_number_add(worker, corner->x, corner->t);
    corner->slope += side == UP_LEFT ? -1 : 1;
  }
  return best;
}

/* Where the scaffolds first meet. They do, since above their last corners both slope inwards. */
static UpCorner foot_of_mast(UpWorker *worker, UpTrajectory left, UpTrajectory right) {
  Sweep sweep = {worker, {left, right}, left.corners[0].t};

  for (;;) {
    const UpCorner high = corner_at(worker, sweep.rest[UP_LEFT].corners, sweep.t);
    const UpCorner low = corner_at(worker, sweep.rest[UP_RIGHT].corners, sweep.t);
    UpValue t = sweep.t;

    if (high.x == low.x || sweep_meets(&sweep, high, low, &t) || !sweep_advance(&sweep))
      return (UpCorner){t, x_at(worker, &high, t), 0};
  }
}

/* Each wall is its scaffold up to the mast. */
static UpRef record_walls(UpWorker *worker, const UpTrajectory scaffolds[2], UpCorner foot) {
  guint32 below[2] = {0, 0};

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    while (below[side] < scaffolds[side].count &&
           up_number_compare(worker, scaffolds[side].corners[below[side]].t, foot.t) < 0)
      below[side]++;

  const gsize n_corners = (gsize)below[UP_LEFT] + below[UP_RIGHT] + 2;
  const UpRef ref = up_worker_alloc(worker, sizeof(Record) + n_corners * sizeof(UpCorner));
  if (ref == 0)
    return 0;

  Record *record = up_worker_at(worker, ref);
  UpCorner *next = record->corners;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    record->count_less_one[side] = below[side];
    for (guint32 i = 0; i < below[side]; i++)
      *next++ = scaffolds[side].corners[i];
    *next++ = foot;
  }
  return ref;
}

static UpRef build(UpWorker *worker, UpValue g) {
  if (up_value_is_integer(worker, g)) {
    const UpTrajectory none[2] = {{NULL, 0}, {NULL, 0}};
    return record_walls(worker, none, (UpCorner){up_value_integer(worker, -1), g, 0});
  }

  g_autoptr(GArray) left = scaffold(worker, g, UP_LEFT);
  g_autoptr(GArray) right = scaffold(worker, g, UP_RIGHT);
  const UpTrajectory scaffolds[2] = {view(left), view(right)};
  return record_walls(worker, scaffolds,
                      foot_of_mast(worker, scaffolds[UP_LEFT], scaffolds[UP_RIGHT]));
}

/* Past two ups, or past ∗2, more of them leave the thermograph as it is. */
static UpValue shrink_closed_form(UpWorker *worker, UpValue g) {
  if (up_node(worker, g)->kind != UP_NODE_NUMBER_UP_STAR)
    return g;

  const UpUpStar rest = up_store_up_star(worker, g);
  return up_value_number_up_star(worker, up_store_number_part(worker, g), CLAMP(rest.ups, -2, 2),
                                 MIN(rest.nimber, 2));
}

UpTrajectory up_value_trajectory(UpWorker *worker, UpValue g, UpSide side) {
  const UpValue shrunk = shrink_closed_form(worker, g);
  const UpQuestion question = {{UP_MEMO_THERMOGRAPH, shrunk}};
  UpRef ref = 0;

  if (!up_memo_find(worker, question, &ref) && !up_worker_tick(worker))
    ref = up_memo_add(worker, question, build(worker, shrunk));

  const Record *record = up_worker_at(worker, ref);
  const guint32 skipped = side == UP_LEFT ? 0 : record->count_less_one[UP_LEFT] + 1;
  return (UpTrajectory){record->corners + skipped, record->count_less_one[side] + 1};
}

static const UpCorner *foot_of(UpWorker *worker, UpValue g) {
  const UpTrajectory wall = up_value_trajectory(worker, g, UP_LEFT);

  return &wall.corners[wall.count - 1];
}

UpValue up_value_mean(UpWorker *worker, UpValue g) {
  return up_node(worker, g)->kind == UP_NODE_LISTED ? foot_of(worker, g)->x
                                                    : up_store_number_part(worker, g);
}

UpValue up_value_temperature(UpWorker *worker, UpValue g) {
  if (up_node(worker, g)->kind == UP_NODE_LISTED)
    return foot_of(worker, g)->t;
  if (!up_value_is_number(worker, g))
    return UP_VALUE_ZERO;

  mpq_t number;
  mpq_init(number);
  up_value_get_number(worker, g, number);
  const guint exponent = up_dyadic_exponent(number);
  mpq_clear(number);
  return up_number_fraction(worker, -1, exponent);
}

UpValue up_value_wall(UpWorker *worker, UpValue g, UpSide side, UpValue temperature) {
  if (up_number_compare(worker, temperature, up_value_temperature(worker, g)) >= 0)
    return up_value_mean(worker, g);

  const UpTrajectory wall = up_value_trajectory(worker, g, side);
  guint32 i = 0;
  while (i + 1 < wall.count && up_number_compare(worker, wall.corners[i + 1].t, temperature) <= 0)
    i++;
  return x_at(worker, &wall.corners[i], temperature);
}
