#include "engine/chess/infinite/ground.h"

UpGround *up_ground_new(GPtrArray *patterns, GArray *listed) {
  UpGround *ground = g_atomic_rc_box_new0(UpGround);

  ground->patterns = g_ptr_array_ref(patterns);
  ground->listed = g_array_ref(listed);
  return ground;
}

UpGround *up_ground_ref(const UpGround *ground) {
  return g_atomic_rc_box_acquire((UpGround *)ground);
}

static void clear_ground(gpointer data) {
  UpGround *ground = data;

  g_ptr_array_unref(ground->patterns);
  g_array_unref(ground->listed);
  for (guint i = 0; i < G_N_ELEMENTS(ground->lines); i++)
    g_clear_pointer(&ground->lines[i], g_array_unref);
}

void up_ground_unref(UpGround *ground) {
  g_atomic_rc_box_release_full(ground, clear_ground);
}

static const UpPlaced *listed_of(const UpGround *ground) {
  return (const UpPlaced *)ground->listed->data;
}

UpMan up_patterns_at(const GPtrArray *patterns, UpCoord square) {
  UpMan man = {0};

  for (guint i = 0; i < patterns->len && man.kind == UP_NO_MAN; i++)
    man = up_pattern_at(patterns->pdata[i], square);
  return man;
}

UpMan up_ground_at(const UpGround *ground, UpCoord square) {
  const UpPlaced *listed = up_placed_find(listed_of(ground), ground->listed->len, square);

  return listed != NULL ? listed->man : up_patterns_at(ground->patterns, square);
}

static UpHit cast_on_patterns(gconstpointer data, UpCoord from, UpDirection line) {
  const GPtrArray *patterns = data;
  UpHit hit = UP_NO_HIT;

  for (guint i = 0; i < patterns->len && hit.steps > 1; i++)
    hit = up_pattern_cast(patterns->pdata[i], from, up_chess_steps[line], hit);
  return hit;
}

/* What lies below shows where no change covers it, unless `nearest` comes first. */
static UpHit cast_through(const UpPlaced *changes, guint n_changes, UpHit nearest, UpCastFunc cast,
                          gconstpointer below, UpCoord from, UpDirection line) {
  if (nearest.steps == 1)
    return nearest;
  for (guint64 passed = 0;;) {
    UpHit hit = cast(below, up_coord_step(from, line, passed), line);

    if (hit.steps == UP_ENDLESS)
      return nearest;
    if (!g_uint64_checked_add(&passed, passed, hit.steps) || passed == UP_ENDLESS)
      passed = UP_ENDLESS - 1;
    if (passed >= nearest.steps)
      return nearest;
    /* No two squares within the limit are further apart. */
    if (passed > 2 * (guint64)UP_LIMIT_COORDINATE + 2 ||
        up_placed_find(changes, n_changes, up_coord_step(from, line, passed)) == NULL)
      return (UpHit){hit.man, passed};
  }
}

static UpHit hit_on(const UpPlaced *placed, UpCoord from, UpDirection line) {
  guint64 steps = 0;

  return placed->man.kind != UP_NO_MAN && up_direction_between(from, placed->square, &steps) == line
             ? (UpHit){placed->man, steps}
             : UP_NO_HIT;
}

/* The squares of a line come in the order of the changes, or in its reverse. */
static UpHit cast_on_changes(const UpPlaced *changes, guint n_changes, UpCoord from,
                             UpDirection line) {
  const UpCoord step = up_chess_steps[line];
  const guint onward = up_coord_compare(step, (UpCoord){0}) > 0 ? 1 : G_MAXUINT;

  for (guint i = up_placed_search(changes, n_changes, from) - (onward != 1);
       i < n_changes && (step.z != 0 || changes[i].square.z == from.z); i += onward) {
    const UpHit hit = hit_on(&changes[i], from, line);

    if (hit.steps != UP_ENDLESS)
      return hit;
  }
  return UP_NO_HIT;
}

UpHit up_cast_over(const UpPlaced *changes, guint n_changes, UpCastFunc cast, gconstpointer below,
                   UpCoord from, UpDirection line) {
  return cast_through(changes, n_changes, cast_on_changes(changes, n_changes, from, line), cast,
                      below, from, line);
}

/* Orders squares by the line that they lie on, and then along it. Two share a line exactly when the
 * cross product of their difference with its step is zero. */
static int compare_on_lines(UpCoord a, UpCoord b, UpCoord step) {
  const UpWide x = (UpWide)a.x - b.x;
  const UpWide y = (UpWide)a.y - b.y;
  const UpWide z = (UpWide)a.z - b.z;
  UpWide order = x * step.y - y * step.x;

  if (order == 0)
    order = y * step.z - z * step.y;
  if (order == 0)
    order = z * step.x - x * step.z;
  if (order == 0)
    order = x * step.x + y * step.y + z * step.z;
  return (order > 0) - (order < 0);
}

typedef struct {
  const UpPlaced *listed;
  UpCoord step;
} LineOrder;

static int compare_indices(gconstpointer a, gconstpointer b, gpointer data) {
  const LineOrder *order = data;

  return compare_on_lines(order->listed[*(const guint *)a].square,
                          order->listed[*(const guint *)b].square, order->step);
}

/* Threads that ask at once each sort, and one's result is kept. */
static const GArray *men_on_lines(const UpGround *ground, UpDirection line) {
  GArray **slot = (GArray **)&ground->lines[line / 2];

  if (g_atomic_pointer_get(slot) == NULL) {
    GArray *men = g_array_new(FALSE, FALSE, sizeof(guint));

    for (guint i = 0; i < ground->listed->len; i++)
      if (listed_of(ground)[i].man.kind != UP_NO_MAN)
        g_array_append_val(men, i);
    g_array_sort_with_data(men, compare_indices,
                           &(LineOrder){listed_of(ground), up_chess_steps[line & ~1U]});
    if (!g_atomic_pointer_compare_and_exchange(slot, NULL, men))
      g_array_unref(men);
  }
  return g_atomic_pointer_get(slot);
}

static UpHit cast_on_listed(const UpGround *ground, UpCoord from, UpDirection line) {
  const GArray *men = men_on_lines(ground, line);
  const bool is_forward = line % 2 == 0;
  guint low = 0;

  for (guint high = men->len; low < high;) {
    const guint middle = low + (high - low) / 2;
    const int order = compare_on_lines(listed_of(ground)[g_array_index(men, guint, middle)].square,
                                       from, up_chess_steps[line & ~1U]);

    if (order < 0 || (order == 0 && is_forward))
      low = middle + 1;
    else
      high = middle;
  }

  const guint next = is_forward ? low : low - 1;
  return next < men->len ? hit_on(&listed_of(ground)[g_array_index(men, guint, next)], from, line)
                         : UP_NO_HIT;
}

UpHit up_ground_cast(gconstpointer ground, UpCoord from, UpDirection line) {
  const UpGround *self = ground;

  return cast_through(listed_of(self), self->listed->len, cast_on_listed(self, from, line),
                      cast_on_patterns, self->patterns, from, line);
}
