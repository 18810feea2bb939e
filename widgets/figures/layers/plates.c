/* The plates of the layer view, and the tracing of what lies in their planes. */
#include "widgets/figures/infinite/lens.h"
#include "widgets/figures/layers/figure-private.h"

#include <math.h>

#define PLATE_OPACITY 0.58
#define ACTIVE_OPACITY 0.85
#define PLANE_OPACITY 0.3  /* of the active layer, beyond its plate */
#define BELOW_OPACITY 0.45 /* a plate that is seen from below lies over its own things */

/* In sizes of the type. */
#define EDGE_WIDTH 0.06
#define ACTIVE_EDGE_WIDTH 0.15
#define LEAST_CHEQUER 0.4

/* No more squares than this could be drawn in time, in one layer and in all. */
#define MOST_PLANE_SQUARES 9000.0
#define MOST_SQUARES 4000.0

#define QUARTER_CIRCLE 0.5522847498

static UpRect clip_of(const UpLayersFigure *self) {
  return up_rect_grow(up_layers_bounds(self), 1);
}

static double depth_inside(UpRect rect, guint side, UpPoint point) {
  const double depths[] = {point.x - rect.x, point.y - rect.y, up_rect_right(rect) - point.x,
                           up_rect_bottom(rect) - point.y};

  return depths[side];
}

void up_layers_trace_quad(const UpLayersFigure *self, UpCanvas *canvas, const UpPoint corners[4]) {
  const UpRect clip = clip_of(self);
  UpPoint points[2][16];
  guint count = 4;

  memcpy(points[0], corners, 4 * sizeof *corners);
  for (guint side = 0; side < 4; side++) {
    const UpPoint *before = points[side % 2];
    UpPoint *after = points[(side + 1) % 2];
    guint kept = 0;

    for (guint i = 0; i < count && kept + 2 <= G_N_ELEMENTS(points[0]); i++) {
      const UpPoint a = before[i];
      const UpPoint b = before[(i + 1) % count];
      const double from = depth_inside(clip, side, a);
      const double to = depth_inside(clip, side, b);

      if (from >= 0)
        after[kept++] = a;
      if ((from >= 0) != (to >= 0))
        after[kept++] = (UpPoint){a.x + (b.x - a.x) * from / (from - to),
                                  a.y + (b.y - a.y) * from / (from - to)};
    }
    count = kept;
  }
  for (guint i = 0; i < count; i++)
    (i == 0 ? up_canvas_move_to : up_canvas_line_to)(canvas, up_rect_nearest(clip, points[0][i]));
  if (count > 0)
    up_canvas_close(canvas);
}

void up_layers_trace_line(const UpLayersFigure *self, UpCanvas *canvas, UpPoint from, UpPoint to) {
  if (up_clip_line(clip_of(self), &from, &to))
    up_canvas_line(canvas, from, to);
}

void up_layers_trace_round(const UpLayersFigure *self, UpCanvas *canvas, UpPoint centre,
                           UpSize size) {
  static const UpPoint ways[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
  static const double shares[3][2] = {{1, QUARTER_CIRCLE}, {QUARTER_CIRCLE, 1}, {0, 1}};
  const UpProjection *projection = &self->projection;

  up_canvas_move_to(canvas, up_projection_step(projection, centre, size.width / 2, 0, 0));
  for (guint i = 0; i < 4; i++) {
    UpPoint points[3];

    for (guint j = 0; j < 3; j++)
      points[j] = up_projection_step(
          projection, centre,
          (shares[j][0] * ways[i].x + shares[j][1] * ways[i + 1].x) * size.width / 2,
          (shares[j][0] * ways[i].y + shares[j][1] * ways[i + 1].y) * size.height / 2, 0);
    up_canvas_curve_to(canvas, points[0], points[1], points[2]);
  }
  up_canvas_close(canvas);
}

UpBox up_layers_box_on_view(const UpLayersFigure *self, gint64 z) {
  const UpRect bounds = up_layers_bounds(self);
  UpBox box = UP_EMPTY_BOX;

  for (guint i = 0; i < 4; i++) {
    const UpPoint corner = {i % 2 * bounds.width, i < 2 ? 0 : bounds.height};
    UpLocus locus;

    if (up_projection_invert(&self->projection, corner, z, &locus))
      box = up_box_including(box, locus.square);
  }
  return box;
}

UpBox up_layers_plane(const UpLayersFigure *self, gint64 z) {
  const UpTile *tile = up_projection_tile(&self->projection, z);
  const UpLayer *layer = up_layers_find(self->model, z);
  UpBox box = self->model->box;

  if (tile != NULL)
    return tile->box;
  if (self->orbit.arrangement == UP_STACKED && layer != NULL && !up_box_is_empty(layer->box))
    return layer->box;
  box.low.z = box.high.z = z;
  return box;
}

static void trace_box(const UpLayersFigure *self, UpCanvas *canvas, UpBox box) {
  UpPoint corners[4];

  up_project_box(&self->projection, box, corners);
  up_layers_trace_quad(self, canvas, corners);
}

static void paint(UpCanvas *canvas, UpStyle style, double opacity) {
  const double outer = canvas->opacity;

  canvas->opacity *= opacity;
  up_canvas_paint(canvas, style);
  canvas->opacity = outer;
}

/* a1 is dark in the layer 0, and a bishop keeps to his colour. */
static void trace_dark_squares(const UpLayersFigure *self, UpCanvas *canvas, UpBox box) {
  for (gint64 y = box.low.y; y <= box.high.y; y++)
    for (gint64 x = box.low.x + ((box.low.x ^ y ^ box.low.z) & 1); x <= box.high.x; x += 2)
      trace_box(self, canvas, (UpBox){{x, y, box.low.z}, {x, y, box.low.z}});
}

static void draw_patches(const UpLayersFigure *self, UpCanvas *canvas, const UpBox *patches,
                         guint count, double opacity) {
  const gint64 z = patches[0].low.z;
  const bool is_chequered = self->model->ground == UP_GROUND_CHEQUERED;
  const UpBox seen = is_chequered ? up_layers_box_on_view(self, z) : UP_EMPTY_BOX;
  const double most = up_layers_is_active(self, z) || self->options.room.width == 0
                          ? MOST_PLANE_SQUARES
                          : MOST_SQUARES / self->n_plates;
  double squares = 0;

  for (guint i = 0; i < count; i++)
    squares += (double)up_box_volume(up_box_meet(patches[i], seen));

  const bool has_squares =
      squares > 0 && squares <= most && self->projection.pitch >= LEAST_CHEQUER * self->type;
  for (guint i = 0; i < count; i++)
    trace_box(self, canvas, patches[i]);
  paint(canvas,
        (UpStyle){.fill = !is_chequered ? UP_ROLE_DARK_CELL
                          : has_squares ? UP_ROLE_LIGHT_SQUARE
                                        : UP_ROLE_DARK_SQUARE},
        has_squares || !is_chequered ? opacity : 0.7 * opacity);
  for (guint i = 0; i < count && has_squares; i++)
    trace_dark_squares(self, canvas, up_box_meet(patches[i], seen));
  paint(canvas, (UpStyle){.fill = UP_ROLE_DARK_SQUARE}, opacity);
}

static void trace_outline(const UpLayersFigure *self, UpCanvas *canvas, UpBox box) {
  UpPoint corners[4];

  up_project_box(&self->projection, box, corners);
  for (guint i = 0; i < 4; i++)
    up_layers_trace_line(self, canvas, corners[i], corners[(i + 1) % 4]);
}

static UpStyle edge_style(const UpLayersFigure *self, bool is_active) {
  return (UpStyle){.stroke = is_active ? UP_ROLE_ACCENT : UP_ROLE_RULE,
                   .width = self->type * (is_active ? ACTIVE_EDGE_WIDTH : EDGE_WIDTH)};
}

static void draw_round(const UpLayersFigure *self, UpCanvas *canvas, UpBox box, double opacity) {
  const UpLocus low = up_locus(box.low);
  const UpLocus high = up_locus(box.high);
  const UpPoint centre = up_project(&self->projection, up_locus_between(low, high, 0.5));
  const UpSize size = {up_locus_offset(&low, &high, 0) + 1, up_locus_offset(&low, &high, 1) + 1};

  if (!up_rect_meets(up_layers_bounds(self),
                     up_rect_grow(up_rect_around(centre, 0, 0),
                                  self->projection.pitch * MAX(size.width, size.height))))
    return;
  up_layers_trace_round(self, canvas, centre, size);
  paint(canvas, (UpStyle){.fill = UP_ROLE_DARK_CELL}, opacity);
  up_layers_trace_round(self, canvas, centre, size);
  up_canvas_paint(canvas, edge_style(self, up_layers_is_active(self, box.low.z)));
}

void up_layers_draw_plate(const UpLayersFigure *self, UpCanvas *canvas, gint64 z) {
  const UpLayer *layer = up_layers_find(self->model, z);
  const bool is_active = up_layers_is_active(self, z);
  const bool is_stack = self->orbit.arrangement == UP_STACKED;
  const bool has_plate = layer != NULL && layer->patches->len > 0;
  const double opacity = (!is_stack   ? 1
                          : is_active ? ACTIVE_OPACITY
                                      : PLATE_OPACITY) *
                         (self->projection.is_below ? BELOW_OPACITY : 1);
  UpBox plane = up_layers_plane(self, z);

  if (self->model->ground == UP_GROUND_ROUND) {
    draw_round(self, canvas, plane, opacity);
    return;
  }
  if (up_layers_fill_room(self))
    plane = up_layers_box_on_view(self, z);
  if (!is_stack) {
    draw_patches(self, canvas, &plane, 1, opacity);
    trace_outline(self, canvas, plane);
    up_canvas_paint(canvas, edge_style(self, is_active && self->orbit.arrangement != UP_FLAT));
    return;
  }
  if (is_active && (self->model->hugs || !has_plate))
    draw_patches(self, canvas, &plane, 1, has_plate ? PLANE_OPACITY : opacity);
  if (has_plate) {
    draw_patches(self, canvas, &g_array_index(layer->patches, UpBox, 0), layer->patches->len,
                 opacity);
    for (guint i = 0; i < layer->edges->len; i++) {
      const UpPlateEdge *edge = &g_array_index(layer->edges, UpPlateEdge, i);

      up_layers_trace_line(self, canvas, up_project_corner(&self->projection, edge->from),
                           up_project_corner(&self->projection, edge->to));
    }
    up_canvas_paint(canvas, edge_style(self, false));
  }
  if (is_active) {
    trace_outline(self, canvas, plane);
    up_canvas_paint(canvas, edge_style(self, true));
  }
}
