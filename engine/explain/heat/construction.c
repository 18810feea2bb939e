#include "engine/explain/heat/construction.h"

#include "engine/explain/heat/options.h"
#include "engine/rules/literal.h"
#include "engine/search/solve.h"
#include "engine/values/number.h"
#include "engine/values/thermography.h"

/* An option's wall that matters, from the sweep's temperature upwards. The tax is the same for all
 * options, so the best of these walls is also the best once they are taxed. */
typedef struct {
  UpTrajectory rest; /* it starts with the corner at or below the sweep */
  UpValue x;
  bool rising; /* it gets better for the mover; otherwise it is upright */
} Runner;

typedef struct {
  UpCorner corner; /* untaxed */
  guint leader;
} Stretch;

static void advance(UpWorker *worker, Runner *runner, UpValue t) {
  while (runner->rest.count > 1 && up_number_compare(worker, runner->rest.corners[1].t, t) <= 0)
    runner->rest = (UpTrajectory){runner->rest.corners + 1, runner->rest.count - 1};

  const UpCorner *corner = runner->rest.corners;
  const UpValue rise = up_number_subtract(worker, t, corner->t);
  runner->rising = corner->slope != 0;
  runner->x = corner->slope == 0  ? corner->x
              : corner->slope > 0 ? up_number_add(worker, corner->x, rise)
                                  : up_number_subtract(worker, corner->x, rise);
}

/* The leader keeps its place in a tie. */
static guint find_leader(UpWorker *worker, UpSide side, const Runner *runners, guint n_runners,
                         guint leader) {
  for (guint i = 0; i < n_runners; i++)
    if (runners[i].x == runners[leader].x
            ? runners[i].rising && !runners[leader].rising
            : up_number_is_better(worker, side, runners[i].x, runners[leader].x))
      leader = i;
  return leader;
}

/* The next temperature at which a wall bends or catches the leader. False if there is none. */
static bool find_event(UpWorker *worker, UpSide side, const Runner *runners, guint n_runners,
                       const Runner *leader, UpValue *t) {
  const UpValue now = *t;
  bool found = false;

  for (guint i = 0; i < n_runners; i++) {
    if (runners[i].rest.count == 1)
      continue;

    UpValue next = runners[i].rest.corners[1].t;
    if (runners[i].rising && !leader->rising) {
      const UpValue gap = side == UP_LEFT ? up_number_subtract(worker, leader->x, runners[i].x)
                                          : up_number_subtract(worker, runners[i].x, leader->x);
      const UpValue caught = up_number_add(worker, now, gap);
      next = up_number_compare(worker, caught, next) < 0 ? caught : next;
    }
    if (!found || up_number_compare(worker, next, *t) < 0)
      *t = next;
    found = true;
  }
  return found;
}

/* Of Stretch. There is at least one option. */
static GArray *sweep(UpWorker *worker, UpSide side, const GArray *options) {
  GArray *stretches = g_array_new(FALSE, FALSE, sizeof(Stretch));
  g_autofree Runner *runners = g_new(Runner, options->len);
  UpValue t = up_value_integer(worker, -1);
  Stretch last = {.leader = 0};

  for (guint i = 0; i < options->len; i++)
    runners[i].rest = up_value_trajectory(worker, g_array_index(options, UpWallOption, i).value,
                                          up_opponent(side));
  do {
    for (guint i = 0; i < options->len; i++)
      advance(worker, &runners[i], t);

    const guint leader = find_leader(worker, side, runners, options->len, last.leader);
    const gint32 slope = runners[leader].rest.corners->slope;
    if (stretches->len == 0 || leader != last.leader || slope != last.corner.slope) {
      last = (Stretch){{t, runners[leader].x, slope}, leader};
      g_array_append_val(stretches, last);
    }
  } while (!up_worker_should_stop(worker) &&
           find_event(worker, side, runners, options->len, &runners[last.leader], &t));
  return stretches;
}

static void init_taxed(UpWorker *worker, UpWallPoint *point, UpSide side, UpCorner corner) {
  mpq_inits(point->temperature, point->value, NULL);
  up_value_get_number(worker, corner.t, point->temperature);
  up_value_get_number(worker, corner.x, point->value);
  (side == UP_LEFT ? mpq_sub : mpq_add)(point->value, point->value, point->temperature);
}

static UpScaffoldOption keep_option(UpWorker *worker, UpSide side, const UpWallOption *option) {
  const UpTrajectory wall = up_value_trajectory(worker, option->value, up_opponent(side));
  const UpScaffoldOption kept = {.analysis = up_value_analyse(worker, option->value),
                                 .move = option->move != NULL ? up_move_copy(option->move) : NULL,
                                 .after = up_sum_ref(option->after),
                                 .taxed = {wall.count, g_new(UpWallPoint, wall.count)}};

  for (guint i = 0; i < wall.count; i++)
    init_taxed(worker, &kept.taxed.points[i], side, wall.corners[i]);
  return kept;
}

static bool *choose_shown(const GArray *stretches, guint n_options) {
  bool *chosen = g_new0(bool, n_options);
  guint count = 0;

  for (guint i = 0; i < stretches->len + n_options && count < UP_SCAFFOLD_SHOWN; i++) {
    const guint option =
        i < stretches->len ? g_array_index(stretches, Stretch, i).leader : i - stretches->len;

    count += !chosen[option];
    chosen[option] = true;
  }
  return chosen;
}

static void build_scaffold(UpWorker *worker, UpScaffold *scaffold, UpSide side,
                           const GArray *options) {
  g_autoptr(GArray) stretches = sweep(worker, side, options);
  g_autofree bool *chosen = choose_shown(stretches, options->len);
  g_autofree guint *places = g_new(guint, options->len);

  for (guint i = 0; i < options->len; i++) {
    places[i] = chosen[i] ? scaffold->n_shown++ : UP_SCAFFOLD_UNSHOWN;
    if (chosen[i])
      scaffold->shown[places[i]] =
          keep_option(worker, side, &g_array_index(options, UpWallOption, i));
  }

  scaffold->wall = (UpWall){stretches->len, g_new(UpWallPoint, stretches->len)};
  scaffold->leaders = g_new(guint, stretches->len);
  for (guint i = 0; i < stretches->len; i++) {
    const Stretch *stretch = &g_array_index(stretches, Stretch, i);

    init_taxed(worker, &scaffold->wall.points[i], side, stretch->corner);
    scaffold->leaders[i] = places[stretch->leader];
    if (chosen[stretch->leader])
      scaffold->shown[places[stretch->leader]].leads = true;
  }
}

static bool has_canonical_options(UpWorker *worker, const UpSum *game, const UpForm *canonical) {
  const UpForm *written = up_sum_form(game);
  if (written == NULL || written->kind == UP_FORM_NUMBER_UP_STAR)
    return written != NULL;

  g_autoptr(GHashTable) values = g_hash_table_new(NULL, NULL);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    if (up_form_n_options(written, side) != up_form_n_options(canonical, side))
      return false;

    g_hash_table_remove_all(values);
    for (guint32 i = 0; i < written->n_listed[side]; i++)
      g_hash_table_add(values, GUINT_TO_POINTER(up_form_value(worker, written->listed[side][i])));
    for (guint32 i = 0; i < written->n_listed[side]; i++) {
      g_autoptr(UpForm) option = up_form_option(canonical, side, i);

      if (!g_hash_table_contains(values, GUINT_TO_POINTER(up_form_value(worker, option))))
        return false;
    }
  }
  return true;
}

UpConstruction *up_construction_new(UpWorker *worker, const UpSum *game, bool every_move) {
  UpConstruction *self = g_new0(UpConstruction, 1);
  const UpValue g = up_solve_value(worker, game);

  self->analysis = up_value_analyse(worker, g);
  if (up_value_is_number(worker, g) && up_number_is_integer(worker, g))
    return self;

  const UpForm *canonical = self->analysis->value;
  g_autoptr(GArray) left = every_move ? up_wall_options_of_moves(worker, game, UP_LEFT) : NULL;
  g_autoptr(GArray) right = left != NULL ? up_wall_options_of_moves(worker, game, UP_RIGHT) : NULL;
  self->source = right != NULL                                    ? UP_BUILT_FROM_MOVES
                 : has_canonical_options(worker, game, canonical) ? UP_BUILT_FROM_ITSELF
                 : every_move                                     ? UP_BUILT_FROM_FEWER
                                                                  : UP_BUILT_FROM_CANONICAL;
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_autoptr(GArray) options = right != NULL ? g_array_ref(side == UP_LEFT ? left : right)
                                              : up_wall_options_of_form(worker, canonical, side);

    self->scaffold[side].n_options =
        right != NULL ? options->len : up_form_n_options(canonical, side);
    if (!up_worker_should_stop(worker))
      build_scaffold(worker, &self->scaffold[side], side, options);
  }
  return self;
}

static void clear_wall(UpWall *wall) {
  for (guint i = 0; i < wall->n_points; i++)
    mpq_clears(wall->points[i].temperature, wall->points[i].value, NULL);
  g_free(wall->points);
}

void up_construction_free(UpConstruction *construction) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    UpScaffold *scaffold = &construction->scaffold[side];

    for (guint i = 0; i < scaffold->n_shown; i++) {
      up_analysis_unref(scaffold->shown[i].analysis);
      g_clear_pointer(&scaffold->shown[i].move, up_move_free);
      up_sum_unref(scaffold->shown[i].after);
      clear_wall(&scaffold->shown[i].taxed);
    }
    clear_wall(&scaffold->wall);
    g_free(scaffold->leaders);
  }
  up_analysis_unref(construction->analysis);
  g_free(construction);
}
