#include "widgets/figures/reduction/collage.h"

#define PLATE_RADIUS 3.0

typedef struct {
  UpFigure *figure;
  UpPoint origin;
} Piece;

typedef struct {
  UpRect rect;
  guint index;
  char *description;
} Part;

typedef struct {
  UpPoint from;
  UpPoint to;
  UpSide side;
} Edge;

typedef struct {
  UpRect rect;
  UpStyle style;
} Plate;

typedef struct {
  UpFigure figure;
  GArray *pieces;
  GArray *parts;
  GArray *edges;
  GArray *plates;
} Collage;

typedef struct {
  UpPoint origin;
  UpPartFunc visit;
  gpointer data;
} Relay;

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const Collage *self = (const Collage *)figure;

  for (guint i = 0; i < self->plates->len; i++) {
    const Plate *plate = &g_array_index(self->plates, Plate, i);

    up_canvas_rounded(canvas, plate->rect, PLATE_RADIUS);
    up_canvas_paint(canvas, plate->style);
  }
  for (guint i = 0; i < self->edges->len; i++) {
    const Edge *edge = &g_array_index(self->edges, Edge, i);

    up_canvas_move_edge(canvas, edge->from, edge->to, up_side_lean(edge->side));
  }
  for (guint i = 0; i < self->pieces->len; i++) {
    const Piece *piece = &g_array_index(self->pieces, Piece, i);

    up_canvas_figure(canvas, piece->figure, piece->origin);
  }
}

static void relay_part(const UpPart *part, UpRect rect, gpointer data) {
  const Relay *relay = data;

  relay->visit(part, up_rect_move(rect, relay->origin), relay->data);
}

static void list_parts(const UpFigure *figure, UpRect area, UpPartFunc visit, gpointer data) {
  const Collage *self = (const Collage *)figure;

  for (guint i = 0; i < self->parts->len; i++) {
    const Part *part = &g_array_index(self->parts, Part, i);

    visit(&(UpPart){UP_PART_ITEM, .index = part->index}, part->rect, data);
  }
  for (guint i = 0; i < self->pieces->len; i++) {
    const Piece *piece = &g_array_index(self->pieces, Piece, i);

    up_figure_list_parts(piece->figure,
                         up_rect_move(area, (UpPoint){-piece->origin.x, -piece->origin.y}),
                         relay_part, &(Relay){piece->origin, visit, data});
  }
}

static char *describe(const UpFigure *figure, const UpPart *part) {
  const Collage *self = (const Collage *)figure;
  char *description = NULL;

  for (guint i = 0; i < self->parts->len; i++)
    if (g_array_index(self->parts, Part, i).index == part->index)
      return g_strdup(g_array_index(self->parts, Part, i).description);
  for (guint i = 0; description == NULL && i < self->pieces->len; i++)
    description = up_figure_describe(g_array_index(self->pieces, Piece, i).figure, part);
  return description;
}

static void clear(UpFigure *figure) {
  const Collage *self = (const Collage *)figure;

  for (guint i = 0; i < self->pieces->len; i++)
    up_figure_free(g_array_index(self->pieces, Piece, i).figure);
  for (guint i = 0; i < self->parts->len; i++)
    g_free(g_array_index(self->parts, Part, i).description);
  g_array_unref(self->pieces);
  g_array_unref(self->parts);
  g_array_unref(self->edges);
  g_array_unref(self->plates);
}

UpFigure *up_collage_new(void) {
  static const UpFigureKind kind = {draw, list_parts, describe, clear};
  Collage *self = up_figure_alloc(&kind, sizeof *self);

  self->pieces = g_array_new(FALSE, FALSE, sizeof(Piece));
  self->parts = g_array_new(FALSE, FALSE, sizeof(Part));
  self->edges = g_array_new(FALSE, FALSE, sizeof(Edge));
  self->plates = g_array_new(FALSE, FALSE, sizeof(Plate));
  return &self->figure;
}

static void make_room(UpFigure *collage, UpRect rect) {
  collage->size = (UpSize){MAX(collage->size.width, up_rect_right(rect)),
                           MAX(collage->size.height, up_rect_bottom(rect))};
}

UpRect up_collage_add(UpFigure *collage, UpFigure *piece, UpPoint at, UpAnchor anchor) {
  const UpRect rect = {at.x - anchor.x * piece->size.width, at.y - anchor.y * piece->size.height,
                       piece->size.width, piece->size.height};

  g_array_append_vals(((Collage *)collage)->pieces, &(Piece){piece, {rect.x, rect.y}}, 1);
  make_room(collage, rect);
  return rect;
}

void up_collage_add_part(UpFigure *collage, UpRect rect, guint index, char *description) {
  g_array_append_vals(((Collage *)collage)->parts, &(Part){rect, index, description}, 1);
}

void up_collage_add_edge(UpFigure *collage, UpPoint from, UpPoint to, UpSide side) {
  g_array_append_vals(((Collage *)collage)->edges, &(Edge){from, to, side}, 1);
}

void up_collage_add_plate(UpFigure *collage, UpRect rect, UpStyle style) {
  g_array_append_vals(((Collage *)collage)->plates, &(Plate){rect, style}, 1);
  make_room(collage, rect);
}

typedef struct {
  UpFigure figure;
  UpFigure *inner;
  double scale;
} Shrunk;

static void draw_shrunk(const UpFigure *figure, UpCanvas *canvas) {
  const Shrunk *self = (const Shrunk *)figure;
  const UpFrame outer = up_canvas_enter(canvas, (UpPoint){0, 0}, self->scale);

  up_canvas_figure(canvas, self->inner, (UpPoint){0, 0});
  up_canvas_leave(canvas, outer);
}

static void clear_shrunk(UpFigure *figure) {
  up_figure_free(((Shrunk *)figure)->inner);
}

UpFigure *up_shrunk_figure_new(UpFigure *figure, double scale, UpSize room) {
  static const UpFigureKind kind = {.draw = draw_shrunk, .clear = clear_shrunk};
  Shrunk *self = up_figure_alloc(&kind, sizeof *self);
  const UpSize size = figure->size;

  self->inner = figure;
  self->scale = MIN(scale, MIN(room.width / MAX(size.width, 1), room.height / MAX(size.height, 1)));
  self->figure.size = (UpSize){size.width * self->scale, size.height * self->scale};
  return &self->figure;
}
