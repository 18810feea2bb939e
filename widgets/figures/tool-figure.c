#include "widgets/figures/tool-figure.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpFigure figure;
  UpToolKind tool;
} ToolFigure;

static void draw_pen(UpCanvas *canvas) {
  up_canvas_move_to(canvas, (UpPoint){-6, 6});
  up_canvas_curve_to(canvas, (UpPoint){-5, -5}, (UpPoint){5, 5}, (UpPoint){6, -6});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_INK, .width = 1.3});
  up_canvas_circle(canvas, (UpPoint){-6, 6}, 2.4);
  up_canvas_circle(canvas, (UpPoint){6, -6}, 2.4);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_INK});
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
  const UpToolKind tool = ((const ToolFigure *)figure)->tool;
  const UpFrame outer = up_canvas_enter(canvas, (UpPoint){UP_TOOL_SIZE / 2, UP_TOOL_SIZE / 2}, 1);

  if (tool == UP_TOOL_PEN)
    draw_pen(canvas);
  else if (tool == UP_TOOL_MOVE)
    draw_arrows(canvas);
  else
    draw_eraser(canvas);
  up_canvas_leave(canvas, outer);
}

UpFigure *up_tool_figure_new(UpToolKind tool) {
  static const UpFigureKind kind = {.draw = draw};
  ToolFigure *self = up_figure_alloc(&kind, sizeof *self);

  self->tool = tool;
  self->figure.size = (UpSize){UP_TOOL_SIZE, UP_TOOL_SIZE};
  return &self->figure;
}

guint up_drawing_n_tools(const UpRuleset *ruleset G_GNUC_UNUSED) {
  return UP_TOOL_ERASE + 1;
}

const char *up_drawing_tool_title(const UpRuleset *ruleset G_GNUC_UNUSED, guint tool) {
  return tool == UP_TOOL_PEN ? _("Draw") : tool == UP_TOOL_MOVE ? _("Move") : _("Erase");
}

UpFigure *up_drawing_tool_figure(const UpRuleset *ruleset G_GNUC_UNUSED, guint8 tool) {
  return up_tool_figure_new(tool);
}
