/* The things and the marks of the layer view. */
#include "widgets/figures/layers/figure-private.h"

#include <math.h>

/* In squares. */
#define PIECE_SIZE 1.0
#define PIECE_LIFT 0.36
#define GHOST_SIZE 0.52
#define CUBE_SIZE 0.94
#define CUBE_EDGE 0.02
#define BEAD_SIZE 0.9
#define DOT_SIZE 0.34
#define RING_SIZE 0.9
#define RING_WIDTH 0.07
#define LINE_WIDTH 0.07
#define ARROW_WIDTH 0.13
#define TUBE_WIDTH 1.0
#define ELLIPSIS_DOT 0.075

/* In sizes of the type. */
#define LEAST_PIECE 0.45
#define LEAST_PROMINENT 1.3
#define LEAST_LINE 0.07
#define LEAST_PROMINENT_LINE 0.16
#define LEAST_TUBE 0.3
#define RIM_WIDTH 0.07
#define LEAST_ELLIPSIS_DOT 0.06

#define LIGHT_OPACITY 0.7
#define CUBE_SHADOW 0.16
#define HEAD_LENGTH 3.6 /* in widths of the shaft */

static UpRole role_or(const UpLayerItem *item, UpRole usual) {
  return item->role != UP_ROLE_NONE ? item->role : usual;
}

static double size_or(const UpLayerItem *item, double usual) {
  return item->size > 0 ? item->size : usual;
}

/* In squares. */
static double breadth(const UpLayersFigure *self, const UpStroke *stroke, double usual) {
  const UpLayerItem *item = stroke->item;
  const double least = item->is_prominent            ? LEAST_PROMINENT
                       : item->kind == UP_ITEM_PIECE ? LEAST_PIECE
                                                     : 0;

  return MAX(size_or(item, usual), least * self->type / self->projection.pitch) *
         (stroke->is_ghost ? GHOST_SIZE : 1);
}

bool up_layers_is_enlarged(const UpLayersFigure *self, const UpLayerItem *item) {
  return item->is_prominent && up_item_is_thing(item) &&
         self->projection.pitch < LEAST_PROMINENT * self->type;
}

/* Corner i has the bit 1 for the far end of x, 2 for y and 4 for the top. */
static void find_corners(const UpLayersFigure *self, const UpStroke *stroke, UpPoint corners[8]) {
  const double side = breadth(self, stroke, CUBE_SIZE);

  for (guint i = 0; i < 8; i++)
    corners[i] = up_projection_step(&self->projection, stroke->at, i & 1 ? side / 2 : -side / 2,
                                    i & 2 ? side / 2 : -side / 2, i & 4 ? side : 0);
}

/* The face across an axis that the viewer sees. False if it is edge on. */
static bool find_face(const UpLayersFigure *self, const UpPoint corners[8], guint axis,
                      UpPoint face[4]) {
  const double facing = self->projection.facing[axis];
  const guint base = facing > 0 ? 1U << axis : 0;
  const guint first = 1U << (axis + 1) % 3;
  const guint second = 1U << (axis + 2) % 3;

  face[0] = corners[base];
  face[1] = corners[base | first];
  face[2] = corners[base | first | second];
  face[3] = corners[base | second];
  return fabs(facing) > 1e-6;
}

UpRect up_layers_thing_rect(const UpLayersFigure *self, const UpStroke *stroke) {
  const bool is_piece = stroke->item->kind == UP_ITEM_PIECE;

  if (stroke->item->kind == UP_ITEM_CUBE) {
    UpPoint corners[8];

    find_corners(self, stroke, corners);
    UpRect rect = up_rect_around(corners[0], 0, 0);
    for (guint i = 1; i < 8; i++)
      rect = up_rect_union(rect, up_rect_around(corners[i], 0, 0));
    return rect;
  }

  const double side = breadth(self, stroke, is_piece ? PIECE_SIZE : BEAD_SIZE);
  return up_rect_around(
      up_projection_step(&self->projection, stroke->at, 0, 0, is_piece ? PIECE_LIFT * side : 0),
      side * self->projection.pitch, side * self->projection.pitch);
}

static bool quad_contains(const UpPoint quad[4], UpPoint point) {
  guint lefts = 0;

  for (guint i = 0; i < 4; i++) {
    const UpPoint a = quad[i];
    const UpPoint b = quad[(i + 1) % 4];

    lefts += (b.x - a.x) * (point.y - a.y) > (b.y - a.y) * (point.x - a.x);
  }
  return lefts % 4 == 0;
}

bool up_layers_thing_covers(const UpLayersFigure *self, const UpStroke *stroke, UpPoint point) {
  const UpRect rect = up_layers_thing_rect(self, stroke);
  const UpPoint centre = up_rect_centre(rect);
  UpPoint corners[8];
  UpPoint face[4];

  if (!up_rect_contains(rect, point))
    return false;
  if (stroke->item->kind != UP_ITEM_CUBE)
    return hypot((point.x - centre.x) * (stroke->item->kind == UP_ITEM_PIECE ? 1.3 : 1),
                 point.y - centre.y) <= rect.height / 2;
  find_corners(self, stroke, corners);
  for (guint axis = 0; axis < 3; axis++)
    if (find_face(self, corners, axis, face) && quad_contains(face, point))
      return true;
  return false;
}

static void draw_text(const UpLayersFigure *self, UpCanvas *canvas, const char *text, UpRect room,
                      UpRole role) {
  const UpLabel *label = up_layers_label(self, text);
  const double scale = MIN(room.width / label->box.width, room.height / label->box.height);
  const UpFrame outer = up_canvas_enter(canvas, up_rect_centre(room), scale);

  up_canvas_label(canvas, label, (UpPoint){0}, UP_ANCHOR_CENTRE, role);
  up_canvas_leave(canvas, outer);
}

static void draw_cube(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  static const UpRole shades[] = {UP_ROLE_CHOCOLATE_DARK, UP_ROLE_CHOCOLATE,
                                  UP_ROLE_CHOCOLATE_LIGHT};
  const UpLayerItem *item = stroke->item;
  UpPoint corners[8];
  UpPoint face[4];

  find_corners(self, stroke, corners);
  for (guint axis = 0; axis < 3; axis++)
    if (find_face(self, corners, axis, face)) {
      up_layers_trace_quad(self, canvas, face);
      up_canvas_paint(canvas, (UpStyle){role_or(item, shades[axis]), UP_ROLE_CHOCOLATE_DARK,
                                        .width = CUBE_EDGE * self->projection.pitch});
      if (item->role != UP_ROLE_NONE && axis < 2) {
        const double outer = canvas->opacity;

        canvas->opacity *= CUBE_SHADOW * (2 - axis);
        up_layers_trace_quad(self, canvas, face);
        up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_CHOCOLATE_DARK});
        canvas->opacity = outer;
      }
    }
}

static void draw_bead(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  const UpLayerItem *item = stroke->item;
  const UpRect rect = up_layers_thing_rect(self, stroke);

  up_canvas_circle(canvas, up_rect_centre(rect), rect.width / 2);
  up_canvas_paint(canvas, (UpStyle){role_or(item, UP_ROLE_CELL), UP_ROLE_MUTED,
                                    .width = MIN(RIM_WIDTH * self->type, rect.width / 12)});
  if (item->text[0] != '\0' && rect.width >= 0.6 * self->type)
    draw_text(self, canvas, item->text,
              up_rect_around(up_rect_centre(rect), 0.78 * rect.width, 0.66 * rect.width),
              UP_ROLE_INK);
}

static void draw_on_floor(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  const UpLayerItem *item = stroke->item;
  const double side = breadth(self, stroke,
                              item->kind == UP_ITEM_LIGHT ? 1
                              : item->kind == UP_ITEM_DOT ? DOT_SIZE
                                                          : RING_SIZE);
  UpPoint corners[4];

  if (item->kind != UP_ITEM_LIGHT) {
    up_layers_trace_round(self, canvas, stroke->at, (UpSize){side, side});
    up_canvas_paint(canvas, item->kind == UP_ITEM_DOT
                                ? (UpStyle){.fill = role_or(item, UP_ROLE_ACCENT)}
                                : (UpStyle){.stroke = role_or(item, UP_ROLE_ACCENT),
                                            .width = RING_WIDTH * side * self->projection.pitch});
    return;
  }
  for (guint i = 0; i < 4; i++)
    corners[i] =
        up_projection_step(&self->projection, stroke->at, i == 1 || i == 2 ? side / 2 : -side / 2,
                           i >= 2 ? side / 2 : -side / 2, 0);
  up_layers_trace_quad(self, canvas, corners);
  canvas->opacity *= item->opacity > 0 ? 1 : LIGHT_OPACITY;
  up_canvas_paint(canvas, (UpStyle){.fill = role_or(item, UP_ROLE_HIGHLIGHT)});
}

static double line_width(const UpLayersFigure *self, const UpLayerItem *item) {
  const double usual = item->kind == UP_ITEM_TUBE    ? TUBE_WIDTH
                       : item->kind == UP_ITEM_ARROW ? ARROW_WIDTH
                                                     : LINE_WIDTH;
  const double least = item->kind == UP_ITEM_TUBE                          ? LEAST_TUBE
                       : item->is_prominent || item->kind == UP_ITEM_ARROW ? LEAST_PROMINENT_LINE
                                                                           : LEAST_LINE;

  return MAX(size_or(item, usual) * self->projection.pitch, least * self->type);
}

static void draw_line(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  const UpLayerItem *item = stroke->item;
  const UpRole role = role_or(item, UP_ROLE_ACCENT);
  const double width = line_width(self, item);
  const UpPoint by = {stroke->to.x - stroke->at.x, stroke->to.y - stroke->at.y};
  const double length = hypot(by.x, by.y);
  const double head =
      item->kind == UP_ITEM_ARROW && stroke->is_last ? MIN(HEAD_LENGTH * width, length) : 0;
  const double share = length > 0 ? 1 - 0.8 * head / length : 1;

  up_layers_trace_line(self, canvas, stroke->at,
                       (UpPoint){stroke->at.x + share * by.x, stroke->at.y + share * by.y});
  up_canvas_paint(canvas,
                  (UpStyle){.stroke = role, .width = width, .dash = item->is_dashed * 3 * width});
  if (head > 0) {
    up_canvas_arrowhead(canvas, stroke->at, stroke->to, head);
    up_canvas_paint(canvas, (UpStyle){.fill = role});
  }
}

void up_layers_draw_backing(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  up_layers_trace_line(self, canvas, stroke->at, stroke->to);
  up_canvas_paint(canvas,
                  (UpStyle){.stroke = UP_ROLE_MUTED,
                            .width = line_width(self, stroke->item) + 2 * RIM_WIDTH * self->type});
}

/* Its own rim has square ends, which leave its neighbours' insides alone. */
static void draw_tube(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  const UpPoint at = stroke->at;
  const UpPoint to = stroke->to;
  const double width = line_width(self, stroke->item);
  const double length = hypot(to.x - at.x, to.y - at.y);

  if (length > 0) {
    const double half = (width / 2 + RIM_WIDTH * self->type) / length;
    const UpPoint aside = {(at.y - to.y) * half, (to.x - at.x) * half};

    up_layers_trace_quad(self, canvas,
                         (UpPoint[]){{at.x + aside.x, at.y + aside.y},
                                     {to.x + aside.x, to.y + aside.y},
                                     {to.x - aside.x, to.y - aside.y},
                                     {at.x - aside.x, at.y - aside.y}});
    up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_MUTED});
  }
  up_layers_trace_line(self, canvas, at, to);
  up_canvas_paint(canvas,
                  (UpStyle){.stroke = role_or(stroke->item, UP_ROLE_TINT + 3), .width = width});
}

static void draw_dots(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  const double radius = MAX(size_or(stroke->item, 2 * ELLIPSIS_DOT) / 2 * self->projection.pitch,
                            LEAST_ELLIPSIS_DOT * self->type);

  for (guint i = 0; i < 3; i++) {
    const UpPoint at = {stroke->at.x + (stroke->to.x - stroke->at.x) * i / 2,
                        stroke->at.y + (stroke->to.y - stroke->at.y) * i / 2};

    if (up_rect_contains(up_layers_bounds(self), at))
      up_canvas_circle(canvas, at, radius);
  }
  up_canvas_paint(canvas, (UpStyle){.fill = role_or(stroke->item, UP_ROLE_INK)});
}

static void draw_note(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  const UpLabel *label = up_layers_label(self, stroke->item->text);
  const UpRect place = up_label_place(label, stroke->at, UP_ANCHOR_CENTRE);
  const double outer = canvas->opacity;

  canvas->opacity *= 0.85;
  up_canvas_rounded(canvas, up_rect_grow(place, 0.12 * self->type), 0.3 * self->type);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_PAPER});
  canvas->opacity = outer;
  up_canvas_label(canvas, label, stroke->at, UP_ANCHOR_CENTRE, role_or(stroke->item, UP_ROLE_INK));
}

void up_layers_draw_item(const UpLayersFigure *self, UpCanvas *canvas, const UpStroke *stroke) {
  switch (stroke->item->kind) {
  case UP_ITEM_PIECE:
    up_canvas_piece(canvas, stroke->item->piece, up_layers_thing_rect(self, stroke));
    break;
  case UP_ITEM_CUBE:
    draw_cube(self, canvas, stroke);
    break;
  case UP_ITEM_BEAD:
    draw_bead(self, canvas, stroke);
    break;
  case UP_ITEM_LIGHT:
  case UP_ITEM_DOT:
  case UP_ITEM_RING:
    draw_on_floor(self, canvas, stroke);
    break;
  case UP_ITEM_LINE:
  case UP_ITEM_ARROW:
  case UP_ITEM_FRAME:
    draw_line(self, canvas, stroke);
    break;
  case UP_ITEM_TUBE:
    draw_tube(self, canvas, stroke);
    break;
  case UP_ITEM_DOTS:
    draw_dots(self, canvas, stroke);
    break;
  case UP_ITEM_TEXT:
    draw_note(self, canvas, stroke);
    break;
  case UP_ITEM_VEIL:
    break;
  }
}
