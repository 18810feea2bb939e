#include "engine/games/sprouts/drawing/net.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_IN_RING = 12,
};

const char *up_fault_message(UpFaultKind kind) {
  static const char *const messages[] = {
      [UP_FAULT_NONE] = N_("The curve can be drawn."),
      [UP_FAULT_LOOSE_START] = N_("A curve starts at a spot."),
      [UP_FAULT_LOOSE_END] = N_("A curve ends at a spot."),
      [UP_FAULT_FULL_SPOT] = N_("A spot cannot have a fourth line."),
      [UP_FAULT_CROSSING] = N_("A curve cannot cross another."),
      [UP_FAULT_SELF_CROSSING] = N_("A curve cannot cross itself."),
      [UP_FAULT_TOUCHES_LINE] = N_("A curve cannot touch another."),
      [UP_FAULT_TOUCHES_SPOT] = N_("A curve cannot pass through a spot."),
      [UP_FAULT_OFF_SHEET] = N_("Everything must stay on the sheet."),
      [UP_FAULT_CRAMPED] = N_("There is no room for a spot there."),
      [UP_FAULT_LIMIT] = N_("The drawing is at its limit of spots or bends."),
  };

  return _(messages[kind]);
}

static void clear(gpointer data) {
  const UpDrawing *drawing = data;

  for (guint i = 0; i < drawing->n_lines; i++)
    g_free((gpointer)drawing->lines[i].dots);
  g_free((gpointer)drawing->lines);
  g_free((gpointer)drawing->spots);
}

UpDrawing *up_drawing_ref(const UpDrawing *drawing) {
  return g_atomic_rc_box_acquire((UpDrawing *)drawing);
}

void up_drawing_unref(UpDrawing *drawing) {
  g_atomic_rc_box_release_full(drawing, clear);
}

static UpDrawing *round_net(const UpNet *net) {
  UpDrawing *drawing = g_atomic_rc_box_new0(UpDrawing);
  g_autofree guint *numbers = g_new0(guint, net->nodes->len + 1);
  GArray *spots = g_array_new(TRUE, FALSE, sizeof(UpDot));
  UpDrawnLine *lines = g_new0(UpDrawnLine, net->lines->len + 1);

  for (guint i = 0; i < net->nodes->len; i++) {
    const UpDot dot = up_vec_round(up_net_at(net, i));

    numbers[i] = spots->len;
    if (up_net_node(net, i)->is_spot)
      g_array_append_val(spots, dot);
  }
  for (guint i = 0; i < net->lines->len; i++) {
    const GArray *line = net->lines->pdata[i];
    UpDot *dots = g_new(UpDot, line->len);

    for (guint step = 0; step < line->len; step++)
      dots[step] = up_vec_round(up_net_at(net, up_line_node(line, step)));
    lines[i] = (UpDrawnLine){numbers[up_line_node(line, 0)],
                             numbers[up_line_node(line, line->len - 1)], line->len, dots};
  }
  drawing->size = net->size;
  drawing->n_spots = spots->len;
  drawing->spots = (const UpDot *)(gpointer)g_array_free(spots, FALSE);
  drawing->n_lines = net->lines->len;
  drawing->lines = lines;
  return drawing;
}

static UpFault check_counts(const UpDrawing *drawing) {
  guint degrees[UP_SPROUTS_MAX_SPOTS] = {0};
  guint n_bends = 0;

  if (drawing->n_spots > UP_SPROUTS_MAX_SPOTS ||
      (UP_SPROUTS_LIVES + 1) * drawing->n_spots > UP_SPROUTS_MAX_SPOTS + 2 * drawing->n_lines)
    return (UpFault){.kind = UP_FAULT_LIMIT};
  for (const UpDrawnLine *line = drawing->lines; line < drawing->lines + drawing->n_lines; line++) {
    if (++degrees[line->from] > UP_SPROUTS_LIVES)
      return (UpFault){UP_FAULT_FULL_SPOT, drawing->spots[line->from]};
    if (++degrees[line->to] > UP_SPROUTS_LIVES)
      return (UpFault){UP_FAULT_FULL_SPOT, drawing->spots[line->to]};
    n_bends += line->n_dots - 2;
  }
  return (UpFault){.kind = n_bends > UP_DRAWING_MAX_BENDS ? UP_FAULT_LIMIT : UP_FAULT_NONE};
}

UpDrawing *up_net_to_drawing(const UpNet *net, UpFault *fault) {
  g_autoptr(UpDrawing) drawing = round_net(net);
  g_autoptr(UpNet) rounded = up_net_of(drawing);

  *fault = check_counts(drawing);
  if (fault->kind != UP_FAULT_NONE || !up_net_check(rounded, fault))
    return NULL;
  up_drawing_read_map(drawing);
  return g_steal_pointer(&drawing);
}

/* A few spots lie in a ring, and more as a sunflower's seeds do. Saved games rest on these places,
 * so they must never change. */
UpDrawing *up_drawing_new(guint n_spots) {
  const int unit = (int)ceil(3.6 * sqrt(MAX(n_spots, 4)));
  g_autoptr(UpNet) net = up_net_new((UpDot){400 * unit, 300 * unit});

  for (guint i = 0; i < n_spots; i++) {
    const UpVec place =
        n_spots > MOST_IN_RING
            ? up_vec_polar((UpVec){0}, 0.8 * sqrt((i + 0.5) / n_spots), i * G_PI * (3 - sqrt(5)))
            : up_vec_polar((UpVec){0},
                           n_spots == 1   ? 0
                           : n_spots == 2 ? 0.4
                                          : 0.55,
                           2 * G_PI * i / n_spots - (n_spots % 2 == 0 ? G_PI : G_PI / 2));
    /* The shift keeps a place that is exactly between two steps from depending on rounding. */
    const UpVec at = {10 * floor(20 * unit * (1 + place.x) + 0.43),
                      10 * floor(15 * unit * (1 + place.y) + 0.43)};

    up_net_add_node(net, (UpNode){at, .is_spot = true});
  }
  return up_net_to_drawing(net, &(UpFault){0});
}

bool up_drawing_extends(const UpDrawing *whole, const UpDrawing *start) {
  if (whole->size.x != start->size.x || whole->size.y != start->size.y ||
      whole->n_spots < start->n_spots || whole->n_lines < start->n_lines ||
      memcmp(whole->spots, start->spots, start->n_spots * sizeof(UpDot)) != 0)
    return false;
  for (guint i = 0; i < start->n_lines; i++)
    if (whole->lines[i].n_dots != start->lines[i].n_dots ||
        memcmp(whole->lines[i].dots, start->lines[i].dots,
               start->lines[i].n_dots * sizeof(UpDot)) != 0)
      return false;
  return true;
}

bool up_drawing_equal(const UpDrawing *a, const UpDrawing *b) {
  return up_drawing_extends(a, b) && up_drawing_extends(b, a);
}

int up_drawing_spot_at(const UpDrawing *drawing, UpDot place, int reach) {
  double least = reach;
  int nearest = -1;

  for (guint i = 0; i < drawing->n_spots; i++) {
    const double distance = up_vec_distance(up_vec(drawing->spots[i]), up_vec(place));

    if (distance <= least) {
      least = distance;
      nearest = (int)i;
    }
  }
  return nearest;
}

int up_drawing_line_at(const UpDrawing *drawing, UpDot place, int reach) {
  double least = reach;
  int nearest = -1;

  for (guint i = 0; i < drawing->n_lines; i++) {
    const UpDot *dots = drawing->lines[i].dots;

    for (guint step = 0; step + 1 < drawing->lines[i].n_dots; step++) {
      const double gap = up_vec_gap(up_vec(dots[step]), up_vec(dots[step + 1]), up_vec(place));

      if (gap <= least) {
        least = gap;
        nearest = (int)i;
      }
    }
  }
  return nearest;
}
