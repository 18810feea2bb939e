/* From geometry to a map: the check that nothing crosses, the corners, the regions, and moves. */
#include "engine/games/sprouts/drawing/net.h"

static bool fail(UpFault *fault, UpFaultKind kind, UpVec at) {
  *fault = (UpFault){kind, up_vec_round(at)};
  return false;
}

/* Two segments meet only if they cross over, or an end of one lies on the other. */
static bool check_pair(const UpNet *net, const UpSegment *own, const UpSegment *other,
                       UpFault *fault) {
  const UpVec a = up_net_at(net, own->a);
  const UpVec b = up_net_at(net, own->b);
  const guint ends[] = {other->a, other->b};

  if (up_vec_cross_over(a, b, up_net_at(net, other->a), up_net_at(net, other->b)))
    return fail(fault, own->line == other->line ? UP_FAULT_SELF_CROSSING : UP_FAULT_CROSSING, a);
  for (guint i = 0; i < G_N_ELEMENTS(ends); i++) {
    const UpNode *end = up_net_node(net, ends[i]);

    if (!up_segment_has(own, ends[i]) && up_vec_lies_on(a, b, end->at))
      return fail(fault, end->is_spot ? UP_FAULT_TOUCHES_SPOT : UP_FAULT_TOUCHES_LINE, end->at);
  }
  return true;
}

bool up_net_check(const UpNet *net, UpFault *fault) {
  g_autoptr(UpIndex) index = up_index_new(net);

  for (const UpSegment *own = index->segments; own < index->segments + index->n_segments; own++) {
    const UpVec a = up_net_at(net, own->a);

    if (a.x <= 0 || a.y <= 0 || a.x >= net->size.x || a.y >= net->size.y)
      return fail(fault, UP_FAULT_OFF_SHEET, a);
    for (guint i = up_index_find(index, a, up_net_at(net, own->b), 1); i-- > 0;)
      if (!check_pair(net, own, index->found[i], fault))
        return false;
  }
  return true;
}

/* The line in a corner's slot, as it leaves the spot. */
typedef struct {
  const UpDrawnLine *line;
  bool is_reversed;
  UpCorner far; /* the same line's slot at its other end */
} Exit;

static UpVec along(const Exit *exit, guint step) {
  return up_vec(exit->line->dots[exit->is_reversed ? exit->line->n_dots - 1 - step : step]);
}

static UpVec direction(const Exit *exit) {
  return up_vec_between(along(exit, 0), along(exit, 1));
}

/* Whether `a` comes before `b`, turning clockwise from `start`. The three all differ. */
static bool comes_first(UpVec start, UpVec a, UpVec b) {
  const bool a_is_early = up_vec_cross(start, a) > 0;

  return a_is_early != (up_vec_cross(start, b) > 0) ? a_is_early : up_vec_cross(a, b) > 0;
}

/* With the region on the left, a boundary goes on by the next line clockwise. */
static UpCorner turn(const UpSproutsMap *map, const Exit *exits, UpCorner arrival) {
  const guint spot = up_corner_spot(arrival);
  UpCorner best = arrival;

  for (UpCorner other = up_corner(spot, 0); other < up_corner(spot, map->degree[spot]); other++)
    if (other != arrival &&
        (best == arrival || comes_first(direction(&exits[arrival]), direction(&exits[other]),
                                        direction(&exits[best]))))
      best = other;
  return best;
}

typedef struct {
  double area; /* twice what the boundary holds; positive only if its region lies inside it */
  bool holds_point;
} Survey;

static Survey survey(const UpSproutsMap *map, const Exit *exits, UpCorner first, UpVec point) {
  Survey found = {0};
  UpCorner corner = first;

  do {
    const Exit *exit = &exits[corner];

    for (guint step = 0; exit->line != NULL && step + 1 < exit->line->n_dots; step++) {
      const UpVec a = along(exit, step);
      const UpVec b = along(exit, step + 1);

      found.area -= up_vec_cross(a, b);
      found.holds_point ^=
          (a.y > point.y) != (b.y > point.y) && (up_vec_side(a, b, point) > 0) == (b.y > a.y);
    }
    corner = map->next[corner];
  } while (corner != first);
  return found;
}

static guint root_of(const guint *parents, guint spot) {
  while (parents[spot] != spot)
    spot = parents[spot];
  return spot;
}

/* A boundary with its region inside names that region. Any other is the outside of a connected
 * piece, and lies in the smallest such region of another piece that holds it, or else outermost. */
static void find_regions(UpDrawing *drawing, const Exit *exits) {
  UpSproutsMap *map = &drawing->map;
  guint pieces[UP_SPROUTS_MAX_SPOTS] = {0};
  UpCorner firsts[UP_SPROUTS_MAX_CORNERS];
  double areas[UP_SPROUTS_MAX_CORNERS];
  guint n_boundaries = 0;
  int outermost = -1;

  for (guint spot = 0; spot < map->n_spots; spot++)
    pieces[spot] = spot;
  for (guint i = 0; i < drawing->n_lines; i++)
    pieces[root_of(pieces, drawing->lines[i].to)] = root_of(pieces, drawing->lines[i].from);
  for (UpCorner corner = 0; corner < up_corner(map->n_spots, 0); corner++)
    if (up_sprouts_map_has_corner(map, corner) && up_sprouts_map_boundary(map, corner) == corner) {
      areas[n_boundaries] = survey(map, exits, corner, (UpVec){0}).area;
      firsts[n_boundaries++] = corner;
    }

  for (guint i = 0; i < n_boundaries; i++) {
    const guint spot = up_corner_spot(firsts[i]);
    int holder = areas[i] > 0 ? (int)i : -1;

    for (guint j = 0; areas[i] <= 0 && j < n_boundaries; j++)
      if (areas[j] > 0 && (holder < 0 || areas[j] < areas[holder]) &&
          root_of(pieces, up_corner_spot(firsts[j])) != root_of(pieces, spot) &&
          survey(map, exits, firsts[j], up_vec(drawing->spots[spot])).holds_point)
        holder = (int)j;
    if (holder < 0)
      holder = outermost = outermost < 0 ? (int)i : outermost;

    UpCorner corner = firsts[i];
    do {
      map->region[corner] = firsts[holder];
      corner = map->next[corner];
    } while (corner != firsts[i]);
  }
  up_sprouts_map_name_regions(map);
}

void up_drawing_read_map(UpDrawing *drawing) {
  UpSproutsMap *map = &drawing->map;
  Exit exits[UP_SPROUTS_MAX_CORNERS] = {0};

  up_sprouts_map_init(map, drawing->n_spots);
  for (const UpDrawnLine *line = drawing->lines; line < drawing->lines + drawing->n_lines; line++) {
    const UpCorner from = up_corner(line->from, map->degree[line->from]++);
    const UpCorner to = up_corner(line->to, map->degree[line->to]++);

    exits[from] = (Exit){line, false, to};
    exits[to] = (Exit){line, true, from};
  }
  for (UpCorner corner = 0; corner < up_corner(map->n_spots, 0); corner++)
    if (exits[corner].line != NULL)
      map->next[corner] = turn(map, exits, exits[corner].far);
  find_regions(drawing, exits);
}

static bool leads_to(const UpSproutsMap *before, const UpSproutsMap *after, UpSproutsMove *move) {
  const UpCorner own = up_sprouts_map_boundary(before, move->from);
  const UpCorner left = after->region[up_corner(before->n_spots, 1)];
  UpCorner boundaries[UP_SPROUTS_MAX_SPOTS];
  UpSproutsMap played = *before;

  if (own == up_sprouts_map_boundary(before, move->to))
    for (guint i = up_sprouts_map_boundaries(before, before->region[own], boundaries); i-- > 0;)
      move->left[up_corner_spot(boundaries[i])] =
          boundaries[i] != own && after->region[boundaries[i]] == left;
  up_sprouts_map_play(&played, move);
  return up_sprouts_map_equal(&played, after);
}

bool up_drawing_find_move(const UpDrawing *before, const UpDrawing *after, UpSproutsMove *move) {
  if (after->n_spots != before->n_spots + 1 || after->n_lines != before->n_lines + 2)
    return false;

  const guint from = after->lines[before->n_lines].from;
  const guint to = after->lines[before->n_lines + 1].to;
  for (guint i = 0; i < UP_SPROUTS_LIVES; i++)
    for (guint j = 0; j < UP_SPROUTS_LIVES; j++) {
      *move = (UpSproutsMove){.from = up_corner(from, i), .to = up_corner(to, j)};
      if (up_sprouts_map_can_join(&before->map, move->from, move->to) &&
          leads_to(&before->map, &after->map, move))
        return true;
    }
  return false;
}
