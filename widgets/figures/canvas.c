#include "widgets/figures/canvas.h"

#include <math.h>

/* How far along its tangents a quarter circle's controls lie, as a fraction of the radius. */
#define QUARTER_CIRCLE 0.5522847498

enum {
  MOST_TRACED_CELLS = 64,   /* along a side of a mosaic, where it could be an image */
  MOST_SAMPLED_CELLS = 100, /* and where it cannot */
};

guint up_step_n_points(UpStepKind kind) {
  return kind == UP_STEP_CURVE ? 3 : kind == UP_STEP_CLOSE ? 0 : 1;
}

UpPoint up_frame_point(UpFrame frame, UpPoint point) {
  return (UpPoint){frame.origin.x + frame.scale * point.x, frame.origin.y + frame.scale * point.y};
}

UpRect up_frame_rect(UpFrame frame, UpRect rect) {
  UpPoint corner = up_frame_point(frame, (UpPoint){rect.x, rect.y});
  return (UpRect){corner.x, corner.y, frame.scale * rect.width, frame.scale * rect.height};
}

void up_canvas_render(UpCanvas *canvas, const UpBackEnd *back_end, const UpFigure *figure,
                      UpFrame frame, UpRect view) {
  g_autoptr(GArray) steps = g_array_new(FALSE, FALSE, sizeof(UpPathStep));
  *canvas = (UpCanvas){back_end, view, frame, 1, steps};
  figure->kind->draw(figure, canvas);
  canvas->steps = NULL;
}

UpRect up_canvas_view(const UpCanvas *canvas) {
  UpFrame frame = canvas->frame;
  UpFrame inverse = {{-frame.origin.x / frame.scale, -frame.origin.y / frame.scale},
                     1 / frame.scale};
  return up_frame_rect(inverse, canvas->view);
}

UpFrame up_canvas_enter(UpCanvas *canvas, UpPoint origin, double scale) {
  UpFrame outer = canvas->frame;
  canvas->frame = (UpFrame){up_frame_point(outer, origin), outer.scale * scale};
  return outer;
}

void up_canvas_leave(UpCanvas *canvas, UpFrame outer) {
  canvas->frame = outer;
}

static void add_step(UpCanvas *canvas, UpPathStep step) {
  for (guint i = 0; i < up_step_n_points(step.kind); i++)
    step.points[i] = up_frame_point(canvas->frame, step.points[i]);
  g_array_append_val(canvas->steps, step);
}

void up_canvas_move_to(UpCanvas *canvas, UpPoint point) {
  add_step(canvas, (UpPathStep){UP_STEP_MOVE, {point}});
}

void up_canvas_line_to(UpCanvas *canvas, UpPoint point) {
  add_step(canvas, (UpPathStep){UP_STEP_LINE, {point}});
}

void up_canvas_curve_to(UpCanvas *canvas, UpPoint first_control, UpPoint second_control,
                        UpPoint end) {
  add_step(canvas, (UpPathStep){UP_STEP_CURVE, {first_control, second_control, end}});
}

void up_canvas_close(UpCanvas *canvas) {
  add_step(canvas, (UpPathStep){.kind = UP_STEP_CLOSE});
}

void up_canvas_line(UpCanvas *canvas, UpPoint from, UpPoint to) {
  up_canvas_move_to(canvas, from);
  up_canvas_line_to(canvas, to);
}

void up_canvas_rect(UpCanvas *canvas, UpRect rect) {
  up_canvas_move_to(canvas, (UpPoint){rect.x, rect.y});
  up_canvas_line_to(canvas, (UpPoint){up_rect_right(rect), rect.y});
  up_canvas_line_to(canvas, (UpPoint){up_rect_right(rect), up_rect_bottom(rect)});
  up_canvas_line_to(canvas, (UpPoint){rect.x, up_rect_bottom(rect)});
  up_canvas_close(canvas);
}

static UpPoint advance(UpPoint point, UpPoint direction, double distance) {
  return (UpPoint){point.x + direction.x * distance, point.y + direction.y * distance};
}

void up_canvas_rounded(UpCanvas *canvas, UpRect rect, double radius) {
  static const UpPoint heading[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}};
  const UpPoint corners[] = {{up_rect_right(rect), rect.y},
                             {up_rect_right(rect), up_rect_bottom(rect)},
                             {rect.x, up_rect_bottom(rect)},
                             {rect.x, rect.y}};
  radius = MIN(radius, MIN(rect.width, rect.height) / 2);
  double control = radius * (1 - QUARTER_CIRCLE);

  up_canvas_move_to(canvas, (UpPoint){rect.x + radius, rect.y});
  for (guint i = 0; i < G_N_ELEMENTS(corners); i++) {
    if ((i % 2 == 0 ? rect.width : rect.height) > 2 * radius)
      up_canvas_line_to(canvas, advance(corners[i], heading[i], -radius));
    add_step(canvas, (UpPathStep){UP_STEP_CURVE,
                                  {advance(corners[i], heading[i], -control),
                                   advance(corners[i], heading[i + 1], control),
                                   advance(corners[i], heading[i + 1], radius)}});
  }
  up_canvas_close(canvas);
}

void up_canvas_circle(UpCanvas *canvas, UpPoint centre, double radius) {
  up_canvas_rounded(canvas, up_rect_around(centre, 2 * radius, 2 * radius), radius);
}

void up_canvas_arrowhead(UpCanvas *canvas, UpPoint from, UpPoint tip, double length) {
  double distance = hypot(tip.x - from.x, tip.y - from.y);
  if (distance == 0)
    return;
  UpPoint back = {(from.x - tip.x) / distance, (from.y - tip.y) / distance};
  UpPoint across = {-back.y, back.x};
  UpPoint base = advance(tip, back, length);

  up_canvas_move_to(canvas, tip);
  up_canvas_line_to(canvas, advance(base, across, 0.42 * length));
  up_canvas_line_to(canvas, advance(tip, back, 0.78 * length));
  up_canvas_line_to(canvas, advance(base, across, -0.42 * length));
  up_canvas_close(canvas);
}

void up_canvas_paint(UpCanvas *canvas, UpStyle style) {
  if (canvas->steps->len == 0)
    return;
  style.width *= canvas->frame.scale;
  style.dash *= canvas->frame.scale;
  canvas->back_end->path(canvas, &g_array_index(canvas->steps, UpPathStep, 0), canvas->steps->len,
                         &style);
  g_array_set_size(canvas->steps, 0);
}

UpRect up_label_place(const UpLabel *label, UpPoint at, UpAnchor anchor) {
  UpRect box = label->box;
  return (UpRect){at.x - anchor.x * box.width, at.y - anchor.y * box.height, box.width, box.height};
}

void up_canvas_label(UpCanvas *canvas, const UpLabel *label, UpPoint at, UpAnchor anchor,
                     UpRole role) {
  UpRect place = up_label_place(label, at, anchor);
  UpPoint origin = {place.x - label->box.x, place.y - label->box.y};
  UpFrame frame = {up_frame_point(canvas->frame, origin), canvas->frame.scale};
  double held = label->lines->len == 1 ? anchor.x : label->centred ? 0.5 : 0;

  if (up_rect_meets(up_frame_rect(frame, label->ink), canvas->view))
    canvas->back_end->label(canvas, label, frame, held, role);
}

double up_label_shrink(const UpLabel *label, UpRect room) {
  return MIN(1, MIN(room.width / label->box.width, room.height / label->box.height));
}

void up_canvas_label_within(UpCanvas *canvas, const UpLabel *label, UpRect room, UpAnchor anchor,
                            UpRole role) {
  UpPoint at = {room.x + anchor.x * room.width, room.y + anchor.y * room.height};
  UpFrame outer = up_canvas_enter(canvas, at, up_label_shrink(label, room));
  up_canvas_label(canvas, label, (UpPoint){0, 0}, anchor, role);
  up_canvas_leave(canvas, outer);
}

void up_canvas_text_within(UpCanvas *canvas, const char *text, UpFace face, double size,
                           UpRect room, UpAnchor anchor, UpRole role) {
  g_autoptr(UpLabel) label = up_label_new_text(text, face, &(UpTypeStyle){.size = size});

  up_canvas_label_within(canvas, label, room, anchor, role);
}

void up_canvas_piece(UpCanvas *canvas, UpPiece piece, UpRect square) {
  UpRect place = up_frame_rect(canvas->frame, square);
  if (up_rect_meets(place, canvas->view))
    canvas->back_end->piece(canvas, piece, place);
}

/* Which of `count` cells lies at the centre of one of `n_samples`. */
static gsize sampled_cell(guint sample, guint n_samples, guint count) {
  return (2 * (gsize)sample + 1) * count / (2 * (gsize)n_samples);
}

/* A path for each role, in which neighbours merge. */
static void trace_mosaic_row(UpCanvas *canvas, const guint8 *roles, guint count, UpRect row) {
  const double width = row.width / count;

  for (UpRole role = UP_ROLE_NONE + 1; role < UP_N_ROLES; role++) {
    for (guint first = 0, end = 0; first < count; first = end) {
      while (end < count && roles[end] == roles[first])
        end++;
      if (roles[first] == role)
        up_canvas_rect(canvas,
                       (UpRect){row.x + first * width, row.y, (end - first) * width, row.height});
    }
    up_canvas_paint(canvas, (UpStyle){.fill = role, .crisp = true});
  }
}

void up_canvas_mosaic(UpCanvas *canvas, const UpMosaic *mosaic, UpRect rect) {
  const guint columns = MIN(mosaic->columns, MOST_SAMPLED_CELLS);
  const guint rows = MIN(mosaic->rows, MOST_SAMPLED_CELLS);
  guint8 roles[MOST_SAMPLED_CELLS];

  if (canvas->back_end->mosaic != NULL && MAX(columns, rows) > MOST_TRACED_CELLS) {
    canvas->back_end->mosaic(canvas, mosaic, up_frame_rect(canvas->frame, rect));
    return;
  }
  for (guint row = 0; row < rows; row++) {
    const guint8 *cells = mosaic->roles + sampled_cell(row, rows, mosaic->rows) * mosaic->columns;

    for (guint column = 0; column < columns; column++)
      roles[column] = cells[sampled_cell(column, columns, mosaic->columns)];
    trace_mosaic_row(
        canvas, roles, columns,
        (UpRect){rect.x, rect.y + row * rect.height / rows, rect.width, rect.height / rows});
  }
}

void up_canvas_figure(UpCanvas *canvas, const UpFigure *figure, UpPoint origin) {
  UpFrame outer = up_canvas_enter(canvas, origin, 1);
  figure->kind->draw(figure, canvas);
  up_canvas_leave(canvas, outer);
}
