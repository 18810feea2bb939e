/* The pictures on the graph editor's tool buttons. */
#include "widgets/figures/graph/graph-board.h"
#include "widgets/figures/tool-figure.h"

#define SIZE UP_TOOL_SIZE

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

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const ToolFigure *self = (const ToolFigure *)figure;
  UpFrame outer = up_canvas_enter(canvas, (UpPoint){SIZE / 2, SIZE / 2}, 1);

  draw_pen(self, canvas);
  up_canvas_leave(canvas, outer);
}

UpFigure *up_graph_tool_figure_new(const UpGraphRules *rules, UpGraphTool tool) {
  static const UpFigureKind kind = {.draw = draw};

  if (tool.kind != UP_TOOL_PEN)
    return up_tool_figure_new(tool.kind);

  ToolFigure *self = up_figure_alloc(&kind, sizeof *self);

  self->rules = rules;
  self->tool = tool;
  self->figure.size = (UpSize){SIZE, SIZE};
  return &self->figure;
}
