#include "widgets/figures/sketch.h"

#define MARGIN 3.0
#define SWATCH ((UpSize){16, 10})

typedef enum {
  MARK_BOX,
  MARK_LINE,
  MARK_LABEL,
  MARK_FIGURE,
  MARK_POLYGON,
  MARK_PIECE,
} MarkKind;

typedef struct {
  MarkKind kind;
  UpRect rect; /* a line runs from its corner, and its sides may be negative */
  double radius;
  UpStyle style; /* a label has the role of the fill */
  UpLabel *label;
  UpAnchor anchor;
  UpFigure *figure;
  UpPoint *corners;
  guint n_corners;
  UpPiece piece;
} Mark;

typedef struct {
  UpPart part;
  UpRect rect;
} Place;

struct UpSketch {
  UpFigure figure;
  const UpExhibit *exhibit;
  UpDescribeFunc describe;
  GArray *marks;
  GArray *places;
  bool has_bounds;
  UpRect bounds;
};

static UpPoint origin_of(const UpSketch *self) {
  return (UpPoint){MARGIN - self->bounds.x, MARGIN - self->bounds.y};
}

static UpFrame frame_within(UpSize size, UpRect room) {
  const double scale = MIN(1, MIN(room.width / size.width, room.height / size.height));
  const UpRect place =
      up_rect_around(up_rect_centre(room), scale * size.width, scale * size.height);

  return (UpFrame){{place.x, place.y}, scale};
}

static void draw_figure(const UpFigure *figure, UpRect room, UpCanvas *canvas) {
  const UpFrame frame = frame_within(figure->size, room);
  const UpFrame outer = up_canvas_enter(canvas, frame.origin, frame.scale);

  up_canvas_figure(canvas, figure, (UpPoint){0, 0});
  up_canvas_leave(canvas, outer);
}

static void trace_polygon(const Mark *mark, UpCanvas *canvas) {
  up_canvas_move_to(canvas, mark->corners[0]);
  for (guint i = 1; i < mark->n_corners; i++)
    up_canvas_line_to(canvas, mark->corners[i]);
  up_canvas_close(canvas);
}

static void draw_mark(const Mark *mark, UpCanvas *canvas) {
  const UpRect rect = mark->rect;

  if (mark->kind == MARK_FIGURE) {
    draw_figure(mark->figure, rect, canvas);
    return;
  }
  if (mark->kind == MARK_LABEL) {
    up_canvas_label_within(canvas, mark->label, rect, mark->anchor, mark->style.fill);
    return;
  }
  if (mark->kind == MARK_PIECE) {
    up_canvas_piece(canvas, mark->piece, rect);
    return;
  }
  if (mark->kind == MARK_POLYGON)
    trace_polygon(mark, canvas);
  else if (mark->kind == MARK_LINE)
    up_canvas_line(canvas, (UpPoint){rect.x, rect.y},
                   (UpPoint){up_rect_right(rect), up_rect_bottom(rect)});
  else if (mark->radius > 0)
    up_canvas_rounded(canvas, rect, mark->radius);
  else
    up_canvas_rect(canvas, rect);
  up_canvas_paint(canvas, mark->style);
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const UpSketch *self = (const UpSketch *)figure;
  const UpFrame outer = up_canvas_enter(canvas, origin_of(self), 1);
  const UpRect view = up_rect_grow(up_canvas_view(canvas), MARGIN);

  for (guint i = 0; i < self->marks->len; i++) {
    const Mark *mark = &g_array_index(self->marks, Mark, i);

    if (mark->kind == MARK_LINE || up_rect_meets(mark->rect, view))
      draw_mark(mark, canvas);
  }
  up_canvas_leave(canvas, outer);
}

static void list_parts(const UpFigure *figure, G_GNUC_UNUSED UpRect area, UpPartFunc visit,
                       gpointer data) {
  const UpSketch *self = (const UpSketch *)figure;

  for (guint i = 0; i < self->places->len; i++) {
    const Place *place = &g_array_index(self->places, Place, i);

    visit(&place->part, up_rect_move(place->rect, origin_of(self)), data);
  }
}

static char *describe_part(const UpFigure *figure, const UpPart *part) {
  const UpSketch *self = (const UpSketch *)figure;
  g_autoptr(UpMaths) words = self->describe(self->exhibit, part);

  return up_maths_to_text(words, UP_NOTATION_UNICODE);
}

static void clear(UpFigure *figure) {
  g_array_unref(((UpSketch *)figure)->marks);
  g_array_unref(((UpSketch *)figure)->places);
}

static void clear_mark(gpointer mark) {
  up_label_free(((Mark *)mark)->label);
  up_figure_free(((Mark *)mark)->figure);
  g_free(((Mark *)mark)->corners);
}

UpSketch *up_sketch_new(const UpExhibit *exhibit, UpDescribeFunc describe) {
  static const UpFigureKind kind = {draw, list_parts, describe_part, clear};
  UpSketch *self = up_figure_alloc(&kind, sizeof *self);

  self->exhibit = exhibit;
  self->describe = describe;
  self->marks = g_array_new(FALSE, FALSE, sizeof(Mark));
  self->places = g_array_new(FALSE, FALSE, sizeof(Place));
  g_array_set_clear_func(self->marks, clear_mark);
  return self;
}

UpFigure *up_sketch_finish(UpSketch *sketch) {
  const UpRect whole = up_rect_grow(sketch->bounds, MARGIN);

  sketch->figure.size = (UpSize){whole.width, whole.height};
  return &sketch->figure;
}

void up_sketch_reserve(UpSketch *sketch, UpRect rect) {
  sketch->bounds = sketch->has_bounds ? up_rect_union(sketch->bounds, rect) : rect;
  sketch->has_bounds = true;
}

void up_sketch_box(UpSketch *sketch, UpRect rect, double radius, UpStyle style) {
  g_array_append_vals(sketch->marks, &(Mark){MARK_BOX, rect, radius, .style = style}, 1);
  up_sketch_reserve(sketch, rect);
}

void up_sketch_dot(UpSketch *sketch, UpPoint centre, double radius, UpStyle style) {
  up_sketch_box(sketch, up_rect_around(centre, 2 * radius, 2 * radius), radius, style);
}

void up_sketch_line(UpSketch *sketch, UpPoint from, UpPoint to, UpStyle style) {
  const UpRect span = {from.x, from.y, to.x - from.x, to.y - from.y};

  g_array_append_vals(sketch->marks, &(Mark){MARK_LINE, span, .style = style}, 1);
  up_sketch_reserve(sketch, up_rect_union(up_rect_around(from, 0, 0), up_rect_around(to, 0, 0)));
}

void up_sketch_polygon(UpSketch *sketch, const UpPoint *corners, guint count, UpStyle style) {
  Mark mark = {MARK_POLYGON, up_rect_around(corners[0], 0, 0), .style = style,
               .corners = g_memdup2(corners, count * sizeof *corners), .n_corners = count};

  for (guint i = 1; i < count; i++)
    mark.rect = up_rect_union(mark.rect, up_rect_around(corners[i], 0, 0));
  g_array_append_val(sketch->marks, mark);
  up_sketch_reserve(sketch, mark.rect);
}

void up_sketch_piece(UpSketch *sketch, UpPiece piece, UpRect square) {
  g_array_append_vals(sketch->marks, &(Mark){MARK_PIECE, square, .piece = piece}, 1);
  up_sketch_reserve(sketch, square);
}

void up_sketch_label_within(UpSketch *sketch, UpLabel *label, UpRect room, UpAnchor anchor,
                            UpRole role) {
  const Mark mark = {MARK_LABEL, room, .style.fill = role, .label = label, .anchor = anchor};

  g_array_append_val(sketch->marks, mark);
  up_sketch_reserve(sketch, room);
}

UpRect up_sketch_label(UpSketch *sketch, UpLabel *label, UpPoint at, UpAnchor anchor, UpRole role) {
  const UpRect place = up_label_place(label, at, anchor);

  up_sketch_label_within(sketch, label, place, anchor, role);
  return place;
}

UpFrame up_sketch_figure(UpSketch *sketch, UpFigure *figure, UpRect room) {
  g_array_append_vals(sketch->marks, &(Mark){MARK_FIGURE, room, .figure = figure}, 1);
  up_sketch_reserve(sketch, room);
  return frame_within(figure->size, room);
}

double up_sketch_key(UpSketch *sketch, UpPoint at, UpStyle swatch, UpMaths *caption) {
  const UpRect box = {at.x, at.y - SWATCH.height / 2, SWATCH.width, SWATCH.height};

  up_sketch_box(sketch, box, 3, swatch);
  at.x += SWATCH.width + 5;

  const UpRect words =
      up_sketch_label(sketch, up_type_maths(caption, 11), at, UP_ANCHOR_LEFT, UP_ROLE_INK);
  return up_rect_right(words) + SWATCH.width;
}

void up_sketch_part(UpSketch *sketch, UpPart part, UpRect rect) {
  g_array_append_vals(sketch->places, &(Place){part, rect}, 1);
  up_sketch_reserve(sketch, rect);
}

UpLabel *up_type_maths(UpMaths *maths, double size) {
  UpLabel *label = up_label_new_maths(maths, &(UpTypeStyle){.size = size});

  up_maths_unref(maths);
  return label;
}

UpLabel *up_type_text(const char *text, UpFace face, double size) {
  return up_label_new_text(text, face, &(UpTypeStyle){.size = size});
}
