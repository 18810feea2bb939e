#include "widgets/figures/poset/diagram-figure.h"

#include <math.h>

#define WIDEST (UP_DIAGRAM_UNIT - 3)
#define LETTER_WIDTH 4.9

enum {
  SNAP = UP_GRAPH_UNIT / 2,
};

UpPoint up_diagram_point(UpGraphPoint at) {
  return (UpPoint){at.x * UP_DIAGRAM_UNIT / UP_GRAPH_UNIT, -at.y * UP_DIAGRAM_UNIT / UP_GRAPH_UNIT};
}

static int snap(double length) {
  return SNAP * (int)lround(length * UP_GRAPH_UNIT / UP_DIAGRAM_UNIT / SNAP);
}

UpGraphPoint up_diagram_snap(UpPoint point) {
  return (UpGraphPoint){snap(point.x), snap(-point.y)};
}

static UpPoint centre_of(const UpDiagram *diagram, guint element) {
  return up_diagram_point(up_diagram_places(diagram)[element]);
}

UpRect up_element_rect(const UpDiagram *diagram, guint element) {
  const double width = 6 + LETTER_WIDTH * (double)strlen(diagram->elements[element].name);

  return up_rect_around(centre_of(diagram, element), CLAMP(width, UP_ELEMENT_HEIGHT, WIDEST),
                        UP_ELEMENT_HEIGHT);
}

UpRect up_diagram_bounds(const UpDiagram *diagram, const UpElements *set) {
  UpRect bounds = up_elements_are_none(set)
                      ? up_rect_around((UpPoint){0}, UP_ELEMENT_HEIGHT, UP_ELEMENT_HEIGHT)
                      : up_element_rect(diagram, up_elements_from(set, 0));

  UP_EACH_ELEMENT (i, set)
    bounds = up_rect_union(bounds, up_element_rect(diagram, i));
  return bounds;
}

static void free_label(gpointer label) {
  if (label != NULL)
    up_label_free(label);
}

GPtrArray *up_diagram_labels_new(const UpDiagram *diagram) {
  GPtrArray *labels = g_ptr_array_new_with_free_func(free_label);

  g_ptr_array_set_size(labels, (gint)diagram->size);
  return labels;
}

static bool is_going(const UpDiagramLook *look, guint element) {
  return up_elements_has(&look->going[UP_LEFT], element) ||
         up_elements_has(&look->going[UP_RIGHT], element);
}

static UpStyle style_of(const UpDiagram *diagram, const UpDiagramLook *look, guint element) {
  const bool is_chosen = up_elements_has(&look->chosen, element);

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    if (up_elements_has(&look->going[side], element))
      return (UpStyle){side == UP_LEFT ? UP_ROLE_LEFT_PALE : UP_ROLE_RIGHT_PALE, up_side_role(side),
                       .width = is_chosen ? 2 : 0.8, .dash = side == UP_LEFT || is_chosen ? 0 : 2};
  if (!up_elements_has(&look->left, element))
    return (UpStyle){is_chosen ? UP_ROLE_HIGHLIGHT : UP_ROLE_PAPER, UP_ROLE_RULE, .width = 0.4,
                     .dash = 1.4};
  if (up_diagram_is_poison(diagram, element))
    return (UpStyle){UP_ROLE_INK, UP_ROLE_INK, .width = 0.8};
  return is_chosen ? (UpStyle){UP_ROLE_HIGHLIGHT, UP_ROLE_INK, .width = 1.6}
                   : (UpStyle){UP_ROLE_TINT, UP_ROLE_COUNTER_EDGE, .width = 0.8};
}

static void draw_covers(UpCanvas *canvas, const UpDiagram *diagram, const UpElements *shown,
                        const UpDiagramLook *look, bool are_solid) {
  for (guint i = 0; i < diagram->covers->len; i++) {
    const UpCover cover = up_diagram_cover(diagram, i);

    if (up_elements_has(shown, cover.upper) &&
        are_solid == (up_elements_has(&look->left, cover.upper) || is_going(look, cover.upper)))
      up_canvas_line(canvas, centre_of(diagram, cover.lower), centre_of(diagram, cover.upper));
  }
  up_canvas_paint(canvas, are_solid ? (UpStyle){.stroke = UP_ROLE_MUTED, .width = 0.8}
                                    : (UpStyle){.stroke = UP_ROLE_RULE, .width = 0.4, .dash = 1.4});
}

void up_diagram_draw(UpCanvas *canvas, const UpDiagram *diagram, const UpElements *shown,
                     const UpDiagramLook *look, GPtrArray *labels) {
  const UpRect view = up_canvas_view(canvas);

  draw_covers(canvas, diagram, shown, look, false);
  draw_covers(canvas, diagram, shown, look, true);
  UP_EACH_ELEMENT (i, shown) {
    const UpRect rect = up_element_rect(diagram, i);
    const bool is_there = up_elements_has(&look->left, i) || is_going(look, i);

    if (!up_rect_meets(up_rect_grow(rect, 2), view))
      continue;
    if (labels->pdata[i] == NULL)
      labels->pdata[i] =
          up_label_new_text(diagram->elements[i].name, UP_FACE_TEXT, &(UpTypeStyle){.size = 9.5});
    up_canvas_rounded(canvas, rect, UP_ELEMENT_HEIGHT / 2);
    up_canvas_paint(canvas, style_of(diagram, look, i));
    up_canvas_label_within(canvas, labels->pdata[i], up_rect_grow(rect, -2), UP_ANCHOR_CENTRE,
                           up_diagram_is_poison(diagram, i) ? UP_ROLE_PAPER
                           : is_there                       ? UP_ROLE_INK
                                                            : UP_ROLE_RULE);
  }
}

typedef struct {
  UpFigure figure;
  UpOrder order;
  UpDiagramLook look;
  UpRect bounds;
  GPtrArray *labels;
} DiagramFigure;

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const DiagramFigure *self = (const DiagramFigure *)figure;
  const UpFrame outer = up_canvas_enter(canvas, (UpPoint){-self->bounds.x, -self->bounds.y}, 1);

  up_diagram_draw(canvas, self->order.diagram, &self->order.left, &self->look, self->labels);
  up_canvas_leave(canvas, outer);
}

static void clear(UpFigure *figure) {
  DiagramFigure *self = (DiagramFigure *)figure;

  up_diagram_unref(self->order.diagram);
  g_ptr_array_unref(self->labels);
}

static UpFigure *diagram_figure_new(const UpOrder *order, const UpDiagramLook *look) {
  static const UpFigureKind kind = {.draw = draw, .clear = clear};
  DiagramFigure *self = up_figure_alloc(&kind, sizeof *self);

  self->order = (UpOrder){up_diagram_ref(order->diagram), order->left};
  self->look = *look;
  self->bounds = up_rect_grow(up_diagram_bounds(order->diagram, &order->left), 2);
  self->labels = up_diagram_labels_new(order->diagram);
  self->figure.size = (UpSize){self->bounds.width, self->bounds.height};
  return &self->figure;
}

UpRect up_sketch_diagram(UpSketch *sketch, guint term, UpPoint corner, const UpOrder *order,
                         const UpDiagramLook *look) {
  UpFigure *figure = diagram_figure_new(order, look);
  const UpRect room = {corner.x, corner.y, figure->size.width, figure->size.height};
  const UpRect bounds = ((const DiagramFigure *)figure)->bounds;

  UP_EACH_ELEMENT (i, &order->left)
    up_sketch_part(sketch, up_item(term, i),
                   up_rect_move(up_element_rect(order->diagram, i),
                                (UpPoint){corner.x - bounds.x, corner.y - bounds.y}));
  up_sketch_figure(sketch, figure, room);
  return room;
}
