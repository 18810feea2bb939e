/* From a stroke of the pointer to a move. */
#include "engine/games/sprouts/drawing/net.h"

#define LEAST_STEP 45.0
#define LEAST_GAP 8.0
#define HAND_GAP 60.0

static bool fail(UpFault *fault, UpFaultKind kind, UpVec at) {
  *fault = (UpFault){kind, up_vec_round(at)};
  return false;
}

static UpVec crossing(UpVec a, UpVec b, UpVec c, UpVec d) {
  return up_vec_mix(a, b, up_vec_side(c, d, a) / (up_vec_side(c, d, a) - up_vec_side(c, d, b)));
}

/* One segment of the stroke, which is the net's last line, against what was there before it. */
static bool check_step(const UpNet *net, UpIndex *index, guint step, UpFault *fault) {
  const GArray *line = net->lines->pdata[net->lines->len - 1];
  const guint from = up_line_node(line, step);
  const guint to = up_line_node(line, step + 1);
  const UpVec a = up_net_at(net, from);
  const UpVec b = up_net_at(net, to);

  if (b.x < LEAST_GAP || b.y < LEAST_GAP || b.x > net->size.x - LEAST_GAP ||
      b.y > net->size.y - LEAST_GAP)
    return fail(fault, UP_FAULT_OFF_SHEET, a);
  for (guint i = up_index_find(index, a, b, UP_DRAWING_SPOT_RADIUS); i-- > 0;) {
    const UpSegment *other = index->found[i];
    const UpVec c = up_net_at(net, other->a);
    const UpVec d = up_net_at(net, other->b);
    const bool is_own = other->line == net->lines->len - 1;

    if (up_segment_has(other, from) || up_segment_has(other, to) || (is_own && other->step > step))
      continue;
    if (other->a == other->b && up_vec_gap(a, b, c) < UP_DRAWING_SPOT_RADIUS)
      return fail(fault, UP_FAULT_TOUCHES_SPOT, c);
    if (up_vec_cross_over(a, b, c, d))
      return fail(fault, is_own ? UP_FAULT_SELF_CROSSING : UP_FAULT_CROSSING, crossing(a, b, c, d));
    if (up_vec_span_gap(a, b, c, d) < LEAST_GAP)
      return fail(fault, is_own ? UP_FAULT_SELF_CROSSING : UP_FAULT_TOUCHES_LINE, b);
  }
  return true;
}

static bool check_stroke(const UpNet *net, UpFault *fault) {
  const GArray *line = net->lines->pdata[net->lines->len - 1];
  g_autoptr(UpIndex) index = up_index_new(net);

  for (guint step = 0; step + 1 < line->len; step++)
    if (!check_step(net, index, step, fault))
      return false;
  return true;
}

static bool is_near(const UpDrawing *drawing, int spot, UpDot dot) {
  return spot >= 0 && up_vec_distance(up_vec(drawing->spots[spot]), up_vec(dot)) <= UP_DRAWING_SNAP;
}

/* Of UpVec: the stroke between its spots, without the hand's tremor. */
static GArray *thin(const UpDrawing *drawing, const UpDot *stroke, guint n_dots, int from, int to) {
  GArray *bends = g_array_new(FALSE, FALSE, sizeof(UpVec));
  guint first = 0;

  while (first < n_dots && is_near(drawing, from, stroke[first]))
    first++;
  while (n_dots > first && is_near(drawing, to, stroke[n_dots - 1]))
    n_dots--;
  for (guint i = first; i < n_dots; i++) {
    const UpVec at = up_vec(stroke[i]);

    if (bends->len == 0 ||
        up_vec_distance(g_array_index(bends, UpVec, bends->len - 1), at) >= LEAST_STEP)
      g_array_append_val(bends, at);
  }
  return bends;
}

static void reverse(GArray *line) {
  for (guint i = 0; i < line->len / 2; i++) {
    const guint node = up_line_node(line, i);

    g_array_index(line, guint, i) = up_line_node(line, line->len - 1 - i);
    g_array_index(line, guint, line->len - 1 - i) = node;
  }
}

/* The other lines stay as they are, unless the new spot has no room. */
static UpDrawing *finish(const UpDrawing *drawing, guint from, const GArray *bends, guint to,
                         bool is_reversed, UpFault *fault) {
  g_autoptr(UpNet) net = up_net_of(drawing);
  GArray *line = up_net_add_line(net, from, bends, to);

  if (is_reversed)
    reverse(line);
  up_net_subdivide(net, line, UP_NET_PACE);
  up_net_relax(net, (UpEase){8, HAND_GAP, 0.02});
  if (up_net_sprout(net) < 1.5 * UP_DRAWING_SPOT_RADIUS && up_net_loosen_cramped(net, 300))
    up_net_relax(net, (UpEase){30, 2 * HAND_GAP, 0.1});
  return up_net_to_drawing(net, fault);
}

UpDrawing *up_drawing_add_stroke(const UpDrawing *drawing, const UpDot *stroke, guint n_dots,
                                 UpFault *fault) {
  const int from = up_drawing_spot_at(drawing, stroke[0], UP_DRAWING_SNAP);
  const int to = up_drawing_spot_at(drawing, stroke[n_dots - 1], UP_DRAWING_SNAP);
  g_autoptr(GArray) bends = thin(drawing, stroke, n_dots, from, to);
  g_autoptr(UpNet) net = up_net_of(drawing);

  *fault = (UpFault){UP_FAULT_LOOSE_START, stroke[0]};
  if (from < 0)
    return NULL;
  *fault = (UpFault){UP_FAULT_FULL_SPOT, drawing->spots[from]};
  if (up_sprouts_map_lives(&drawing->map, from) == 0)
    return NULL;
  if (bends->len == 0 && to >= 0 && to != from) {
    const UpVec middle = up_vec_mix(up_net_at(net, from), up_net_at(net, to), 0.5);

    g_array_append_val(bends, middle);
  }
  *fault = (UpFault){UP_FAULT_LOOSE_END, stroke[n_dots - 1]};
  if (bends->len < (from == to ? 2 : 1))
    return NULL;

  const UpVec last = g_array_index(bends, UpVec, bends->len - 1);
  if (to < 0)
    g_array_set_size(bends, bends->len - 1);
  up_net_add_line(net, from, bends,
                  to >= 0 ? (guint)to : up_net_add_node(net, (UpNode){.at = last}));
  if (!check_stroke(net, fault) || to < 0)
    return NULL;
  *fault = (UpFault){UP_FAULT_FULL_SPOT, drawing->spots[to]};
  if (up_sprouts_map_lives(&drawing->map, to) < (from == to ? 2 : 1) || !up_net_check(net, fault))
    return NULL;

  /* A move runs from the lower spot, and a loop has a way round that its map can tell. */
  UpDrawing *after = finish(drawing, from, bends, to, from > to, fault);
  if (after != NULL && !up_drawing_find_move(drawing, after, &(UpSproutsMove){0})) {
    up_drawing_unref(after);
    after = finish(drawing, from, bends, to, true, fault);
  }
  return after;
}
