/* The pictures on the graph editor's tool buttons. */
#include "widgets/figures/graph/graph-board.h"

#define SIZE 20.0

typedef struct {
  UpFigure figure;
  const UpGraphRules *rules;
  UpGraphTool tool;
} ToolFigure;

static void draw_pen(const ToolFigure *self, UpCanvas *canvas) {
  if (up_graph_cuts_edges(self->rules)) {
    UpCurve curve = {.from = {-7, 7}, .to = {7, -7}};
    up_graph_draw_edge(canvas, &curve, self->rules->edge_kinds[self->tool.paint].hue);
    up_graph_draw_joint(canvas, curve.from);
    up_graph_draw_joint(canvas, curve.to);
  } else {
    UpFrame outer = up_canvas_enter(canvas, (UpPoint){0}, 1.35);
    up_graph_draw_kind(canvas, (UpPoint){0}, &self->rules->vertex_kinds[self->tool.paint]);
    up_canvas_leave(canvas, outer);
  }
}

static void draw_arrows(UpCanvas *canvas) {
  static const UpPoint tips[] = {{8, 0}, {0, 8}, {-8, 0}, {0, -8}};

  for (guint i = 0; i < G_N_ELEMENTS(tips); i++) {
    up_canvas_line(canvas, (UpPoint){0}, (UpPoint){0.7 * tips[i].x, 0.7 * tips[i].y});
    up_canvas_arrowhead(canvas, (UpPoint){0}, tips[i], 3.6);
  }
  up_canvas_paint(canvas, (UpStyle){UP_ROLE_INK, UP_ROLE_INK, .width = 1});
}

static void draw_quadrangle(UpCanvas *canvas, const UpPoint corners[4], UpRole fill) {
  up_canvas_move_to(canvas, corners[0]);
  for (guint i = 1; i < 4; i++)
    up_canvas_line_to(canvas, corners[i]);
  up_canvas_close(canvas);
  up_canvas_paint(canvas, (UpStyle){fill, UP_ROLE_INK, .width = 1.1});
}

static void draw_eraser(UpCanvas *canvas) {
  draw_quadrangle(canvas, (UpPoint[]){{-3.5, -2}, {2, -7.5}, {7.5, -2}, {2, 3.5}}, UP_ROLE_INK);
  draw_quadrangle(canvas, (UpPoint[]){{-3.5, -2}, {2, 3.5}, {-1.5, 7}, {-7, 1.5}}, UP_ROLE_NONE);
  up_canvas_line(canvas, (UpPoint){-1.5, 7}, (UpPoint){7, 7});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_INK, .width = 1.1});
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const ToolFigure *self = (const ToolFigure *)figure;
  UpFrame outer = up_canvas_enter(canvas, (UpPoint){SIZE / 2, SIZE / 2}, 1);

  if (self->tool.kind == UP_TOOL_PEN)
    draw_pen(self, canvas);
  else if (self->tool.kind == UP_TOOL_MOVE)
    draw_arrows(canvas);
  else
    draw_eraser(canvas);
  up_canvas_leave(canvas, outer);
}

UpFigure *up_graph_tool_figure_new(const UpGraphRules *rules, UpGraphTool tool) {
  static const UpFigureKind kind = {.draw = draw};
  ToolFigure *self = up_figure_alloc(&kind, sizeof *self);

  self->rules = rules;
  self->tool = tool;
  self->figure.size = (UpSize){SIZE, SIZE};
  return &self->figure;
}
