/* Draws a given move.
 *
 * A stub pokes into each of its two corners. If they are on one boundary they cut it into two arcs,
 * one for each side of the curve. Each other boundary of the region is tied to its side's arc by a
 * fence, so any path between the stubs leaves it on that side. The fences are then dropped, and the
 * curve is relaxed. A result counts only if the map read back from it is the right one. */
#include "engine/base/halt.h"
#include "engine/games/sprouts/drawing/paths.h"

#define GAP 400.0
#define FIRST_REACH 350.0

enum {
  N_LOOP_TRIALS = 6, /* at a spot without lines, where a loop can face any way */
  N_TRIALS = 2,
  N_RETRIES = 4,
  N_YIELDS = 4,
};

/* One way to go about it. */
typedef struct {
  UpWorker *worker;
  const UpDrawing *drawing;
  const UpSproutsMove *move;
  bool is_free;     /* other boundaries may end on either side */
  bool is_in_place; /* nothing else may move */
  guint number;
} Trial;

static bool is_halted(const Trial *trial) {
  return trial->worker != NULL && up_worker_should_stop_now(trial->worker);
}

/* The bearing that lies a share of the way across a corner, clockwise. */
static double bearing_into(const Trial *trial, UpCorner corner, double share) {
  const UpDrawing *drawing = trial->drawing;
  const guint spot = up_corner_spot(corner);
  double bearings[UP_SPROUTS_LIVES] = {0};
  double angle = 2 * G_PI;
  guint count = 0;

  for (const UpDrawnLine *line = drawing->lines; line < drawing->lines + drawing->n_lines; line++)
    if (line->from == spot || line->to == spot)
      bearings[count++] =
          up_vec_bearing(up_vec(drawing->spots[spot]),
                         up_vec(line->dots[line->from == spot ? 1 : line->n_dots - 2]));

  const double end = count > 0 ? bearings[up_corner_slot(corner)] : trial->number * 2.1;
  for (guint slot = 0; slot < count; slot++)
    if (slot != up_corner_slot(corner))
      angle = fmin(angle, fmod(end - bearings[slot] + 2 * G_PI, 2 * G_PI));
  return end - (1 - share) * angle;
}

/* Returns the node at its loose end. */
static guint add_stub(const Trial *trial, UpNet *net, double length, UpCorner corner,
                      double share) {
  const guint spot = up_corner_spot(corner);
  const UpVec tip = up_vec_polar(up_net_at(net, spot), length, bearing_into(trial, corner, share));
  const guint node = up_net_add_node(net, (UpNode){.at = tip});
  g_autoptr(GArray) none = g_array_new(FALSE, FALSE, sizeof(UpVec));

  up_net_add_line(net, spot, none, node);
  return node;
}

static void mark_boundary(const UpSproutsMap *map, const UpNet *net, guint n_lines,
                          UpCorner boundary, guint *owners) {
  UpCorner corner = boundary;

  do {
    const guint spot = up_corner_spot(corner);

    owners[spot] = boundary;
    for (guint i = 0; i < n_lines; i++) {
      const GArray *line = net->lines->pdata[i];

      for (guint step = 1; up_line_node(line, 0) == spot && step + 1 < line->len; step++)
        owners[up_line_node(line, step)] = boundary;
    }
    corner = map->next[corner];
  } while (corner != boundary);
}

/* Ties one side's boundaries to its arc, the nearest first. */
static bool add_fences(const Trial *trial, UpNet *net, const guint tips[2], bool left) {
  const UpSproutsMap *map = &trial->drawing->map;
  const UpCorner own = up_sprouts_map_boundary(map, trial->move->from);
  const guint n_nodes = net->nodes->len;
  g_autofree guint *owners = memset(g_new(guint, n_nodes), 0xff, n_nodes * sizeof(guint));
  UpCorner boundaries[UP_SPROUTS_MAX_SPOTS];
  guint n_loose = 0;

  for (guint i = up_sprouts_map_boundaries(map, map->region[own], boundaries); i-- > 0;)
    if (boundaries[i] != own && trial->move->left[up_corner_spot(boundaries[i])] == left) {
      mark_boundary(map, net, trial->drawing->n_lines, boundaries[i], owners);
      n_loose++;
    }
  for (; n_loose > 0 && !is_halted(trial); n_loose--) {
    g_autoptr(UpField) field = up_field_new(net, fmod(0.5 + 0.37 * trial->number, 1));
    g_autofree bool *goals = g_new0(bool, net->nodes->len);
    UpPath path;

    for (guint node = 0; node < n_nodes; node++)
      goals[node] = owners[node] != G_MAXUINT;
    up_field_start_along(field, tips[left], tips[!left]);
    if (!up_field_find(field, goals, &path))
      return false;
    up_net_subdivide(net, up_net_add_line(net, path.from, path.bends, path.to), 1.5 * UP_NET_PACE);
    g_array_unref(path.bends);

    const guint tied = owners[path.to];
    for (guint node = 0; node < n_nodes; node++)
      owners[node] = owners[node] == tied ? G_MAXUINT : owners[node];
  }
  return n_loose == 0;
}

/* The path's bends are the whole curve between its two spots. */
static bool find_curve(const Trial *trial, UpPath *path) {
  const UpSproutsMap *map = &trial->drawing->map;
  const UpCorner from = trial->move->from;
  const UpCorner to = trial->move->to;
  g_autoptr(UpNet) net = up_net_of(trial->drawing);

  for (guint i = 0; i < net->lines->len; i++)
    up_net_subdivide(net, net->lines->pdata[i], 1.5 * UP_NET_PACE);

  g_autoptr(UpField) bare = up_field_new(net, 0);
  const double first_length = up_field_radius(bare, up_corner_spot(from));
  const double second_length = up_field_radius(bare, up_corner_spot(to));
  const guint first = add_stub(trial, net, first_length, from, from == to ? 0.65 : 0.5);
  const guint tips[] = {first, add_stub(trial, net, second_length, to, from == to ? 0.35 : 0.5)};
  const bool left_first = trial->number % 2 == 0;

  if (!trial->is_free && up_sprouts_map_boundary(map, from) == up_sprouts_map_boundary(map, to) &&
      !(add_fences(trial, net, tips, left_first) && add_fences(trial, net, tips, !left_first)))
    return false;

  g_autoptr(UpField) field = up_field_new(net, fmod(0.2 + 0.37 * trial->number, 1));
  g_autofree bool *goals = g_new0(bool, net->nodes->len);
  goals[tips[1]] = true;
  up_field_start_at(field, tips[0]);
  if (!up_field_find(field, goals, path))
    return false;
  g_array_prepend_vals(path->bends, &up_net_node(net, tips[0])->at, 1);
  g_array_append_vals(path->bends, &up_net_node(net, tips[1])->at, 1);
  return true;
}

static UpDrawing *settle(const Trial *trial, const UpPath *path) {
  const UpSproutsMove *move = trial->move;
  g_autoptr(UpNet) net = up_net_of(trial->drawing);
  GArray *line =
      up_net_add_line(net, up_corner_spot(move->from), path->bends, up_corner_spot(move->to));

  if (!up_net_check(net, &(UpFault){0}))
    return NULL;
  if (move->from == move->to)
    up_net_subdivide(net, line, path->cost / 24);
  up_net_relax(net, (UpEase){90, GAP, 1});
  up_net_sprout(net);
  up_net_relax(net, (UpEase){20, GAP, 1});
  for (guint i = 0; i < N_YIELDS && !trial->is_in_place && !is_halted(trial) &&
                    up_net_loosen_cramped(net, FIRST_REACH * (1 << i));
       i++)
    up_net_relax(net, (UpEase){50, 0.7 * GAP, 0.1});

  g_autoptr(UpDrawing) after = up_net_to_drawing(net, &(UpFault){0});
  UpSproutsMap wanted = trial->drawing->map;
  UpSproutsMove found;

  up_sprouts_map_play(&wanted, move);
  if (after == NULL || !(trial->is_free ? up_drawing_find_move(trial->drawing, after, &found)
                                        : up_sprouts_map_equal(&after->map, &wanted)))
    return NULL;
  return g_steal_pointer(&after);
}

/* The cheapest curve of a few trials, starting with this one. */
static UpPath choose_curve(Trial *trial) {
  const UpSproutsMove *move = trial->move;
  const UpSproutsMap *map = &trial->drawing->map;
  const guint count =
      move->from == move->to && map->degree[up_corner_spot(move->from)] == 0 ? N_LOOP_TRIALS
      : up_sprouts_map_boundary(map, move->from) == up_sprouts_map_boundary(map, move->to)
          ? N_TRIALS
          : 1;
  UpPath best = {.cost = INFINITY};

  for (guint i = 0; i < count && !is_halted(trial); i++, trial->number++) {
    UpPath path;

    if (!find_curve(trial, &path))
      continue;
    if (path.cost < best.cost) {
      const UpPath worse = best;

      best = path;
      path = worse;
    }
    g_clear_pointer(&path.bends, g_array_unref);
  }
  return best;
}

/* If the drawing is too tight for any curve to be rounded, it is tidied first. */
static UpDrawing *route(Trial trial) {
  g_autoptr(UpDrawing) tidied = NULL;
  UpDrawing *after = NULL;

  for (guint i = 0;
       after == NULL && i < (trial.is_in_place ? 1 : 2) * N_RETRIES && !is_halted(&trial); i++) {
    if (i == N_RETRIES)
      trial.drawing = tidied = up_drawing_tidy(trial.drawing);

    const UpPath path = choose_curve(&trial);
    if (path.bends != NULL) {
      after = settle(&trial, &path);
      g_array_unref(path.bends);
    }
  }
  if (is_halted(&trial))
    g_clear_pointer(&after, up_drawing_unref);
  return after;
}

UpDrawing *up_drawing_route(UpWorker *worker, const UpDrawing *drawing, const UpSproutsMove *move) {
  return route((Trial){.worker = worker, .drawing = drawing, .move = move});
}

UpDrawing *up_drawing_route_in_place(const UpDrawing *drawing, const UpSproutsMove *move) {
  return route((Trial){.drawing = drawing, .move = move, .is_in_place = true});
}

UpDrawing *up_drawing_join(const UpDrawing *drawing, guint from, guint to) {
  UpSproutsMove best = {0};
  double least = INFINITY;

  for (guint i = 0; i < UP_SPROUTS_LIVES * UP_SPROUTS_LIVES; i++) {
    const UpSproutsMove move = {.from = up_corner(MIN(from, to), i / UP_SPROUTS_LIVES),
                                .to = up_corner(MAX(from, to), i % UP_SPROUTS_LIVES)};
    UpPath path;

    if (!up_sprouts_map_can_join(&drawing->map, move.from, move.to) ||
        !find_curve(&(Trial){.drawing = drawing, .move = &move, .is_free = true}, &path))
      continue;
    if (path.cost < least) {
      least = path.cost;
      best = move;
    }
    g_array_unref(path.bends);
  }
  return isinf(least) ? NULL : route((Trial){.drawing = drawing, .move = &best, .is_free = true});
}
