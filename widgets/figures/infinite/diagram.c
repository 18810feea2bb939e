#include "widgets/figures/infinite/diagram.h"

#include "widgets/figures/infinite/plate.h"
#include "widgets/figures/layers/chess-layers.h"
#include "widgets/figures/layers/figure.h"

typedef struct {
  UpFigure figure;
  UpPlate plate;
  UpChessDiagram diagram; /* what it points to is its own */
  UpRect turn;
} Diagram;

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const Diagram *self = (const Diagram *)figure;
  const UpChessDiagram *diagram = &self->diagram;
  const UpPlate *plate = &self->plate;

  up_plate_draw_squares(plate, canvas);
  for (guint i = 0; i < diagram->n_emphasised; i++)
    up_plate_light(plate, canvas, diagram->emphasis[i], UP_ROLE_WIN, 0.6);
  up_plate_draw_men(plate, canvas, NULL);
  for (guint i = 0; i < diagram->n_arrows; i++)
    up_plate_draw_arrow(plate, canvas, diagram->arrows[i], UP_ROLE_ACCENT, 0.8);
  up_plate_draw_edge(plate, canvas, figure->size);
  if (diagram->is_bare)
    return;
  up_plate_draw_names(plate, canvas);
  up_plate_draw_turn(plate, canvas, UP_CHESS_PLAYING, NULL, self->turn);
}

static void clear(UpFigure *figure) {
  Diagram *self = (Diagram *)figure;

  up_plate_clear(&self->plate);
  g_free((UpCoord *)self->diagram.emphasis);
  g_free((UpChessMove *)self->diagram.arrows);
}

static UpFigure *stack_new(const UpChess *chess, const UpChessDiagram *diagram) {
  g_autoptr(UpLayers) model = up_chess_layers_new(chess, diagram->names, diagram->box, NULL);
  g_autoptr(GArray) marks = up_layer_items_new();

  for (guint i = 0; i < diagram->n_emphasised; i++) {
    const UpLayerItem light = {UP_ITEM_LIGHT, up_locus(diagram->emphasis[i]), .role = UP_ROLE_WIN};

    g_array_append_val(marks, light);
  }
  for (guint i = 0; i < diagram->n_arrows; i++)
    up_layer_items_add_path(marks, &(UpLayerItem){.kind = UP_ITEM_ARROW},
                            (UpCoord[]){diagram->arrows[i].from, diagram->arrows[i].to}, 2);
  return up_layers_figure_new(model, &(UpOrbit){0},
                              &(UpLayersOptions){.marks = marks, .is_bare = diagram->is_bare});
}

static UpFigure *flat_new(const UpChess *chess, const UpChessDiagram *diagram) {
  static const UpFigureKind kind = {.draw = draw, .clear = clear};
  Diagram *self = up_figure_alloc(&kind, sizeof *self);

  self->diagram = *diagram;
  self->diagram.emphasis = g_memdup2(diagram->emphasis, diagram->n_emphasised * sizeof(UpCoord));
  self->diagram.arrows = g_memdup2(diagram->arrows, diagram->n_arrows * sizeof(UpChessMove));
  self->figure.size = up_plate_init_on_box(&self->plate, chess, diagram->box, diagram->is_flipped,
                                           !diagram->is_bare);
  if (!diagram->is_bare)
    self->turn = up_plate_add_turn_row(&self->plate, &self->figure.size);
  return &self->figure;
}

UpFigure *up_chess_diagram_new(const UpChess *chess, const UpChessDiagram *diagram) {
  return (diagram->box.low.z < diagram->box.high.z ? stack_new : flat_new)(chess, diagram);
}
