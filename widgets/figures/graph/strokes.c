#include "widgets/figures/graph/strokes.h"

#include "widgets/figures/board.h"

#define EDGE_WIDTH 2.2
#define PLAIN_WIDTH 0.9
#define DASH 3.6
#define JOINT_RADIUS 1.9
#define STONE_SQUARE 16.4
#define FAINT_OPACITY 0.22

#define NAME_SIZE 6.5
#define NAME_GAP 2.4
#define LEAST_NAME_SIZE 5.0 /* on the canvas: smaller names would only blur the picture */

/* Below this scale an edge is one plain line, no thinner than the canvas's unit. */
#define DETAIL_SCALE 0.45
#define LEAST_JOINTED_SCALE 0.3

bool up_graph_in_view(const UpCanvas *canvas, UpRect bounds) {
  return up_rect_meets(up_rect_grow(bounds, 2 * UP_STONE_RADIUS), up_canvas_view(canvas));
}

/* In short arcs, whose controls stay near the curve: a page is cropped to them. */
void up_curve_paint(UpCanvas *canvas, const UpCurve *curve, UpStyle style) {
  guint n_arcs = curve->is_loop ? 4 : 2;

  if (up_curve_is_straight(curve)) {
    up_canvas_line(canvas, curve->from, curve->to);
  } else {
    up_canvas_move_to(canvas, curve->from);
    for (guint i = 0; i < n_arcs; i++) {
      UpPoint controls[4];
      up_curve_controls(curve, (double)i / n_arcs, (double)(i + 1) / n_arcs, controls);
      up_canvas_curve_to(canvas, controls[1], controls[2], controls[3]);
    }
  }
  up_canvas_paint(canvas, style);
}

/* A whole number of dashes fits, with one at each end. */
static double fit_dash(const UpCurve *curve) {
  double length = up_curve_length(curve);
  double n_dashes = MAX(2, round((length / DASH + UP_DASH_GAP) / (1 + UP_DASH_GAP)));

  return length / (n_dashes * (1 + UP_DASH_GAP) - UP_DASH_GAP);
}

void up_graph_draw_edge(UpCanvas *canvas, const UpCurve *curve, UpHue hue) {
  static const UpRole roles[] = {[UP_HUE_PLAIN] = UP_ROLE_MUTED,
                                 [UP_HUE_LEFT] = UP_ROLE_LEFT,
                                 [UP_HUE_RIGHT] = UP_ROLE_RIGHT,
                                 [UP_HUE_EITHER] = UP_ROLE_NEUTRAL};
  UpStyle style = {.stroke = roles[hue], .width = hue == UP_HUE_PLAIN ? PLAIN_WIDTH : EDGE_WIDTH};

  if (!up_graph_in_view(canvas, up_curve_bounds(curve)))
    return;
  if (canvas->frame.scale < DETAIL_SCALE) {
    style.width = MAX(style.width, (hue == UP_HUE_PLAIN ? 0.5 : 1) / canvas->frame.scale);
  } else if (hue == UP_HUE_RIGHT) {
    up_curve_paint(canvas, curve, (UpStyle){.stroke = UP_ROLE_RIGHT_PALE, .width = EDGE_WIDTH});
    style.dash = fit_dash(curve);
  } else if (hue == UP_HUE_EITHER) {
    up_curve_paint(canvas, curve, (UpStyle){.stroke = style.stroke, .width = 1.25 * EDGE_WIDTH});
    style = (UpStyle){.stroke = UP_ROLE_PAPER, .width = 0.32 * EDGE_WIDTH};
  }
  up_curve_paint(canvas, curve, style);
}

void up_graph_draw_joint(UpCanvas *canvas, UpPoint at) {
  up_canvas_circle(canvas, at, JOINT_RADIUS);
  up_canvas_paint(canvas, (UpStyle){UP_ROLE_PAPER, UP_ROLE_INK, .width = 0.8});
}

void up_graph_draw_stone(UpCanvas *canvas, UpPoint at, UpSide side) {
  up_canvas_piece(canvas, (UpPiece)(UP_PIECE_LEFT_STONE + side),
                  up_rect_around(at, STONE_SQUARE, STONE_SQUARE));
}

/* If it is empty, it shows who may still play there. */
static void draw_place(UpCanvas *canvas, UpPoint at, const UpGraphKind *kind, bool left_may,
                       bool right_may) {
  double arm = 0.38 * UP_PLACE_RADIUS;

  if (kind->hue != UP_HUE_PLAIN && kind->hue != UP_HUE_EITHER && !kind->is_tint) {
    up_graph_draw_stone(canvas, at, kind->hue == UP_HUE_LEFT ? UP_LEFT : UP_RIGHT);
    return;
  }
  /* A ring would pass for Right's stone in greyscale. */
  if (left_may && right_may) {
    up_canvas_circle(canvas, at, 0.8 * UP_PLACE_RADIUS);
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_RULE});
    return;
  }
  up_canvas_circle(canvas, at, UP_PLACE_RADIUS);
  up_canvas_paint(canvas, (UpStyle){left_may || right_may ? UP_ROLE_PAPER : UP_ROLE_SHADE,
                                    UP_ROLE_MUTED, .width = 0.7});
  if (left_may != right_may) {
    up_canvas_circle(canvas, at, 0.45 * UP_PLACE_RADIUS);
    up_canvas_paint(canvas, up_side_style(left_may ? UP_LEFT : UP_RIGHT, 0.6));
  } else {
    up_canvas_line(canvas, (UpPoint){at.x - arm, at.y - arm}, (UpPoint){at.x + arm, at.y + arm});
    up_canvas_line(canvas, (UpPoint){at.x - arm, at.y + arm}, (UpPoint){at.x + arm, at.y - arm});
    up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_MUTED, .width = 0.7});
  }
}

void up_graph_draw_kind(UpCanvas *canvas, UpPoint at, const UpGraphKind *kind) {
  draw_place(canvas, at, kind, kind->hue != UP_HUE_RIGHT, kind->hue != UP_HUE_LEFT);
}

static void draw_places(UpCanvas *canvas, const UpGraph *graph) {
  g_autofree bool *left_may = up_graph_legal_moves(graph, UP_LEFT);
  g_autofree bool *right_may = up_graph_legal_moves(graph, UP_RIGHT);

  for (guint i = 0; i < graph->n_vertices; i++) {
    UpPoint at = up_graph_to_drawing(graph->vertices[i].at);
    if (up_graph_in_view(canvas, up_rect_around(at, 0, 0)))
      draw_place(canvas, at, &graph->rules->vertex_kinds[graph->vertices[i].kind], left_may[i],
                 right_may[i]);
  }
}

/* A joint is faint if all its edges are. */
static void draw_joints(UpCanvas *canvas, const UpGraph *graph, const bool *faint) {
  g_autofree bool *held = g_new0(bool, graph->n_vertices);
  double opacity = canvas->opacity;

  for (guint i = 0; i < graph->n_edges; i++)
    if (faint == NULL || !faint[i])
      held[graph->edges[i].ends[0]] = held[graph->edges[i].ends[1]] = true;
  for (guint i = 0; i < graph->n_vertices; i++) {
    UpPoint at = up_graph_to_drawing(graph->vertices[i].at);
    canvas->opacity = held[i] || faint == NULL ? opacity : FAINT_OPACITY;
    if (up_graph_in_view(canvas, up_rect_around(at, 0, 0)))
      up_graph_draw_joint(canvas, at);
  }
  canvas->opacity = opacity;
}

void up_graph_draw(UpCanvas *canvas, const UpGraph *graph, const bool *faint) {
  double opacity = canvas->opacity;

  for (guint i = 0; i < graph->n_edges; i++) {
    UpCurve curve = up_graph_curve(graph, i);
    canvas->opacity = faint != NULL && faint[i] ? FAINT_OPACITY : opacity;
    up_graph_draw_edge(canvas, &curve, graph->rules->edge_kinds[graph->edges[i].kind].hue);
  }
  canvas->opacity = opacity;
  if (graph->rules->style == UP_GRAPH_MOVES_MARK)
    draw_places(canvas, graph);
  else if (canvas->frame.scale >= LEAST_JOINTED_SCALE)
    draw_joints(canvas, graph, faint);
}

/* Names */

/* Where a name may lie from its vertex, the favourite first. */
static const UpPoint bearings[] = {
    {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {0.71, -0.71}, {-0.71, -0.71}, {0.71, 0.71}, {-0.71, 0.71},
};

/* For each bearing, the cosine of its angle with the nearest edge; or 0 if that is wide enough. */
typedef struct {
  double cosines[G_N_ELEMENTS(bearings)];
} Crowding;

static void crowd(Crowding *crowding, UpPoint vertex, UpPoint on_edge) {
  double span = MAX(up_span_between(vertex, on_edge), 1e-9);

  for (guint i = 0; i < G_N_ELEMENTS(bearings); i++) {
    double along = bearings[i].x * (on_edge.x - vertex.x) + bearings[i].y * (on_edge.y - vertex.y);
    crowding->cosines[i] = fmax(crowding->cosines[i], along / span);
  }
}

static Crowding *measure_crowding(const UpGraph *graph) {
  Crowding *crowding = g_new0(Crowding, graph->n_vertices);

  for (guint i = 0; i < graph->n_edges; i++) {
    UpCurve curve = up_graph_curve(graph, i);
    crowd(&crowding[graph->edges[i].ends[0]], curve.from, up_curve_point(&curve, 0.2));
    crowd(&crowding[graph->edges[i].ends[1]], curve.to, up_curve_point(&curve, 0.8));
    if (curve.is_loop)
      crowd(&crowding[graph->edges[i].ends[0]], curve.from, curve.middle);
  }
  return crowding;
}

static guint clearest_bearing(const Crowding *crowding) {
  guint best = 0;

  for (guint i = 1; i < G_N_ELEMENTS(bearings); i++)
    if (crowding->cosines[i] < crowding->cosines[best] - 0.05)
      best = i;
  return best;
}

static void draw_name(UpCanvas *canvas, const char *name, UpPoint at, UpPoint bearing, double gap) {
  if (!up_graph_in_view(canvas, up_rect_around(at, 2 * UP_EDGE_LENGTH, UP_EDGE_LENGTH)))
    return;

  g_autoptr(UpLabel) label =
      up_label_new_text(name, UP_FACE_SANS, &(UpTypeStyle){.size = NAME_SIZE});
  up_canvas_label(canvas, label, (UpPoint){at.x + gap * bearing.x, at.y + gap * bearing.y},
                  (UpAnchor){0.5 - bearing.x / 2, 0.5 - bearing.y * 0.4}, UP_ROLE_MUTED);
}

/* On the outside of its bend. */
static void draw_copy(UpCanvas *canvas, const UpGraph *graph, guint edge) {
  g_autofree char *number = g_strdup_printf("/%u", graph->edges[edge].copy);
  UpPoint bend = up_graph_to_drawing(graph->edges[edge].bend);
  double depth = hypot(bend.x, bend.y);

  draw_name(canvas, number, up_graph_curve(graph, edge).middle,
            depth > 0 ? (UpPoint){bend.x / depth, bend.y / depth} : bearings[0], 2 * EDGE_WIDTH);
}

/* A name that lies between two edges stands further out, where they have parted. */
static void draw_vertex_name(UpCanvas *canvas, const UpVertex *vertex, double radius,
                             const Crowding *crowding) {
  guint bearing = clearest_bearing(crowding);
  double cosine = crowding->cosines[bearing];
  double gap = MAX(radius + NAME_GAP, 1.6 * NAME_SIZE * cosine * cosine);

  if (vertex->is_ground)
    draw_name(canvas, vertex->name, up_graph_to_drawing(vertex->at), (UpPoint){0, 1},
              radius + 1.5 * NAME_GAP);
  else
    draw_name(canvas, vertex->name, up_graph_to_drawing(vertex->at), bearings[bearing], gap);
}

void up_graph_draw_names(UpCanvas *canvas, const UpGraph *graph, const UpGraph *start) {
  if (canvas->frame.scale * NAME_SIZE < LEAST_NAME_SIZE)
    return;

  g_autofree Crowding *crowding = measure_crowding(start);
  double radius = graph->rules->style == UP_GRAPH_MOVES_MARK ? UP_STONE_RADIUS : JOINT_RADIUS;
  /* Play only removes vertices, and keeps the order of the rest. */
  for (guint i = 0, shown = 0; i < start->n_vertices && shown < graph->n_vertices; i++)
    if (g_str_equal(graph->vertices[shown].name, start->vertices[i].name))
      draw_vertex_name(canvas, &graph->vertices[shown++], radius, &crowding[i]);
  for (guint i = 0; i < graph->n_edges; i++)
    if (graph->edges[i].copy > 1)
      draw_copy(canvas, graph, i);
}
