#include "widgets/figures/thermograph-figure.h"

#include "engine/language/print.h"
#include "widgets/figures/readout.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In ems. */
#define GUIDE_WIDTH 0.04
#define FINEST_DETAIL 0.02

enum {
  MOST_DOTS = 24, /* on a wall */
  SPOKEN_CHARACTERS = 60,
};

typedef struct {
  GArray *points;
  UpStyle style;
  double opacity;
} Trace;

typedef struct {
  UpFigure figure;
  UpPlot plot;
  GArray *guided;       /* of UpPoint: where guides may end */
  GArray *traces;       /* of Trace */
  UpAnalysis *analysis; /* NULL for bare axes, which have no walls either */
  GArray *walls[2];     /* of UpPoint: the corners that can be told apart */
  UpReadout *readout;   /* optional */
} ThermographFigure;

static UpPoint corner_at(const GArray *wall, guint index) {
  return g_array_index(wall, UpPoint, index);
}

static GArray *trace_wall(const UpPlot *plot, const UpWall *wall) {
  GArray *points = g_array_new(FALSE, FALSE, sizeof(UpPoint));
  for (guint i = 0; i < wall->n_points; i++) {
    UpPoint point = up_plot_corner(plot, &wall->points[i]);
    if (i == 0 || i + 1 == wall->n_points ||
        corner_at(points, points->len - 1).y - point.y > FINEST_DETAIL * plot->type_size)
      g_array_append_val(points, point);
  }
  return points;
}

static UpPoint stop_point(const UpPlot *plot, const UpAnalysis *analysis, UpSide side) {
  return (UpPoint){up_plot_x(plot, analysis->stop[side]->number), plot->zero};
}

static void draw_axes(const ThermographFigure *self, UpCanvas *canvas) {
  const UpPlot *plot = &self->plot;
  UpRect frame = plot->frame;
  double em = plot->type_size;
  double foot = up_rect_bottom(frame);
  UpStyle line = {.stroke = UP_ROLE_INK, .width = UP_PLOT_AXIS_WIDTH * em, .crisp = true};
  g_autoptr(UpLabel) name = up_label_new_text("t", UP_FACE_ITALIC, &(UpTypeStyle){.size = em});

  up_canvas_rect(canvas, (UpRect){frame.x, plot->zero, frame.width, foot - plot->zero});
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_SHADE, .crisp = true});
  up_canvas_line(canvas, (UpPoint){frame.x, foot}, (UpPoint){up_rect_right(frame), foot});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE, .width = line.width, .crisp = true});
  up_canvas_line(canvas, (UpPoint){frame.x, frame.y}, (UpPoint){frame.x, foot});
  up_canvas_line(canvas, (UpPoint){frame.x, plot->zero},
                 (UpPoint){up_rect_right(frame), plot->zero});
  up_canvas_paint(canvas, line);
  up_canvas_label(canvas, name, (UpPoint){frame.x, frame.y - 0.15 * em}, (UpAnchor){0.5, 1},
                  UP_ROLE_INK);
}

static bool is_same_place(double a, double b) {
  return fabs(a - b) < 1e-3;
}

static bool has_tick(const GArray *axis, double at) {
  for (guint i = 0; i < axis->len; i++)
    if (is_same_place(g_array_index(axis, UpTick, i).at, at))
      return true;
  return false;
}

/* Where the guide from a tick ends: a value's at the lowest corner or stop that has it, and a
 * temperature's at the furthest. False if there is none. */
static bool find_guide_end(const ThermographFigure *self, bool upright, double at, UpPoint *end) {
  bool found = false;
  for (guint i = 0; i < self->guided->len; i++) {
    UpPoint point = corner_at(self->guided, i);
    if (is_same_place(upright ? point.y : point.x, at) &&
        (!found || (upright ? point.x > end->x : point.y > end->y))) {
      *end = point;
      found = true;
    }
  }
  return found;
}

static void draw_guides(const ThermographFigure *self, UpCanvas *canvas, bool upright) {
  const UpPlot *plot = &self->plot;
  const GArray *ticks = upright ? plot->degrees : plot->values;
  double foot = up_rect_bottom(plot->frame);
  for (guint i = 0; i < ticks->len; i++) {
    double at = g_array_index(ticks, UpTick, i).at;
    UpPoint end;
    if (find_guide_end(self, upright, at, &end) && !is_same_place(end.y, foot) &&
        !(upright && is_same_place(at, plot->zero)))
      up_canvas_line(canvas, upright ? (UpPoint){plot->frame.x, at} : (UpPoint){at, foot}, end);
  }
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_RULE,
                                    .width = GUIDE_WIDTH * plot->type_size,
                                    .dash = 0.2 * plot->type_size,
                                    .crisp = true});
}

/* A point beside an axis: `along` it, and `out` ems away from the plot. */
static UpPoint beside_axis(const UpPlot *plot, bool upright, double along, double out) {
  out *= plot->type_size;
  return upright ? (UpPoint){plot->frame.x - out, along}
                 : (UpPoint){along, up_rect_bottom(plot->frame) + out};
}

static void draw_ticks(const UpPlot *plot, UpCanvas *canvas, bool upright) {
  const GArray *ticks = upright ? plot->degrees : plot->values;
  double scale = upright ? plot->degree_scale : plot->value_scale;
  double tallest = 0;
  for (guint i = 0; i < ticks->len; i++)
    tallest = MAX(tallest, g_array_index(ticks, UpTick, i).label->box.height);

  for (guint i = 0; i < ticks->len; i++) {
    const UpTick *tick = &g_array_index(ticks, UpTick, i);
    up_canvas_move_to(canvas, beside_axis(plot, upright, tick->at, 0));
    up_canvas_line_to(canvas, beside_axis(plot, upright, tick->at, 0.2));
    up_canvas_line_to(canvas, beside_axis(plot, upright, tick->centre, UP_PLOT_LEADER - 0.2));
    up_canvas_paint(canvas,
                    (UpStyle){.stroke = tick->role, .width = UP_PLOT_AXIS_WIDTH * plot->type_size});

    UpFrame outer =
        up_canvas_enter(canvas, beside_axis(plot, upright, tick->centre, UP_PLOT_LEADER), scale);
    up_canvas_label(canvas, tick->label, (UpPoint){0, upright ? 0 : tallest / 2},
                    upright ? UP_ANCHOR_RIGHT : UP_ANCHOR_CENTRE, tick->role);
    up_canvas_leave(canvas, outer);
  }
}

/* The part below temperature 0 is thinner. */
static void draw_wall(const ThermographFigure *self, UpCanvas *canvas, UpSide side) {
  const GArray *wall = self->walls[side];
  double em = self->plot.type_size;
  UpStyle style = {.stroke = up_side_role(side),
                   .width = 0.6 * UP_PLOT_WALL_WIDTH * em,
                   .dash = side == UP_RIGHT ? 0.5 * em : 0};
  if (wall->len < 2)
    return;

  guint next = 1;
  up_canvas_move_to(canvas, corner_at(wall, 0));
  for (; next < wall->len && corner_at(wall, next).y >= self->plot.zero; next++)
    up_canvas_line_to(canvas, corner_at(wall, next));
  if (next < wall->len)
    up_canvas_line_to(canvas, stop_point(&self->plot, self->analysis, side));
  up_canvas_paint(canvas, style);
  if (next == wall->len)
    return;

  up_canvas_move_to(canvas, stop_point(&self->plot, self->analysis, side));
  for (; next < wall->len; next++)
    up_canvas_line_to(canvas, corner_at(wall, next));
  style.width = UP_PLOT_WALL_WIDTH * em;
  up_canvas_paint(canvas, style);
}

static void draw_corners(const ThermographFigure *self, UpCanvas *canvas, UpSide side) {
  const UpPlot *plot = &self->plot;
  const GArray *wall = self->walls[side];
  for (guint i = 1; wall->len <= MOST_DOTS && i + 1 < wall->len; i++) {
    UpPoint corner = corner_at(wall, i);
    if (has_tick(plot->degrees, corner.y) || has_tick(plot->values, corner.x))
      up_plot_draw_dot(plot, canvas, corner, up_side_role(side));
  }
  if (mpq_sgn(self->analysis->temperature->number) > 0)
    up_plot_draw_dot(plot, canvas, stop_point(plot, self->analysis, side), up_side_role(side));
}

static void draw_mast(const ThermographFigure *self, UpCanvas *canvas) {
  const GArray *wall = self->walls[UP_LEFT];
  double em = self->plot.type_size;
  UpPoint foot = corner_at(wall, wall->len - 1);
  UpPoint tip = {foot.x, self->plot.frame.y};

  up_canvas_line(canvas, foot, (UpPoint){tip.x, tip.y + 0.5 * em});
  up_canvas_paint(canvas, (UpStyle){.stroke = UP_ROLE_INK, .width = UP_PLOT_WALL_WIDTH * em});
  up_canvas_arrowhead(canvas, foot, tip, 0.8 * em);
  up_canvas_paint(canvas, (UpStyle){.fill = UP_ROLE_INK});
  up_plot_draw_dot(&self->plot, canvas, foot, UP_ROLE_INK);
}

static void draw_trace(UpCanvas *canvas, const Trace *trace) {
  double outer = canvas->opacity;
  up_canvas_move_to(canvas, corner_at(trace->points, 0));
  for (guint i = 1; i < trace->points->len; i++)
    up_canvas_line_to(canvas, corner_at(trace->points, i));
  canvas->opacity *= trace->opacity;
  up_canvas_paint(canvas, trace->style);
  canvas->opacity = outer;
}

static void draw(const UpFigure *figure, UpCanvas *canvas) {
  const ThermographFigure *self = (const ThermographFigure *)figure;
  draw_axes(self, canvas);
  draw_guides(self, canvas, true);
  draw_guides(self, canvas, false);
  draw_ticks(&self->plot, canvas, true);
  draw_ticks(&self->plot, canvas, false);
  for (guint i = 0; i < self->traces->len; i++)
    draw_trace(canvas, &g_array_index(self->traces, Trace, i));
  if (self->analysis == NULL)
    return;

  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    draw_wall(self, canvas, side);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    draw_corners(self, canvas, side);
  draw_mast(self, canvas);
  if (self->readout != NULL)
    up_readout_draw(self->readout, canvas);
}

static void list_parts(const UpFigure *figure, G_GNUC_UNUSED UpRect area, UpPartFunc visit,
                       gpointer data) {
  visit(&(UpPart){.kind = UP_PART_PLOT}, ((const ThermographFigure *)figure)->plot.frame, data);
}

static char *describe(const UpFigure *figure, G_GNUC_UNUSED const UpPart *part) {
  const UpAnalysis *analysis = ((const ThermographFigure *)figure)->analysis;
  if (analysis == NULL)
    return NULL;

  UpForm *const numbers[] = {analysis->stop[UP_LEFT], analysis->stop[UP_RIGHT], analysis->mean,
                             analysis->temperature};
  g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
    g_ptr_array_add(texts,
                    up_form_to_short_text(numbers[i], UP_NOTATION_UNICODE, SPOKEN_CHARACTERS));
  char **text = (char **)texts->pdata;
  return g_strdup_printf(_("Thermograph: left stop %s, right stop %s, mean %s, temperature %s"),
                         text[0], text[1], text[2], text[3]);
}

static void clear(UpFigure *figure) {
  ThermographFigure *self = (ThermographFigure *)figure;
  g_array_unref(self->guided);
  g_array_unref(self->traces);
  g_clear_pointer(&self->analysis, up_analysis_unref);
  g_clear_pointer(&self->walls[UP_LEFT], g_array_unref);
  g_clear_pointer(&self->walls[UP_RIGHT], g_array_unref);
  g_clear_pointer(&self->readout, up_readout_free);
  up_plot_clear(&self->plot);
}

static const UpFigureKind kind = {draw, list_parts, describe, clear};

static ThermographFigure *cast(UpFigure *figure) {
  g_assert(figure->kind == &kind);
  return (ThermographFigure *)figure;
}

static void clear_trace(gpointer trace) {
  g_array_unref(((Trace *)trace)->points);
}

UpFigure *up_thermograph_axes_new(const UpPlotSubject *subject, const UpThermographStyle *style) {
  ThermographFigure *self = up_figure_alloc(&kind, sizeof *self);
  up_plot_init(&self->plot, subject, style);
  self->figure.size = self->plot.size;
  self->guided = g_array_new(FALSE, FALSE, sizeof(UpPoint));
  self->traces = g_array_new(FALSE, FALSE, sizeof(Trace));
  g_array_set_clear_func(self->traces, clear_trace);
  return &self->figure;
}

const UpPlot *up_thermograph_figure_plot(const UpFigure *figure) {
  g_assert(figure->kind == &kind);
  return &((const ThermographFigure *)figure)->plot;
}

void up_thermograph_figure_add_guides(UpFigure *figure, const UpAnalysis *analysis) {
  ThermographFigure *self = cast(figure);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_autoptr(GArray) corners = trace_wall(&self->plot, &analysis->thermograph.wall[side]);
    UpPoint stop = stop_point(&self->plot, analysis, side);
    g_array_append_vals(self->guided, corners->data, corners->len);
    g_array_append_val(self->guided, stop);
  }
}

void up_thermograph_figure_show(UpFigure *figure, UpAnalysis *analysis) {
  ThermographFigure *self = cast(figure);
  g_assert(self->analysis == NULL);
  self->analysis = up_analysis_ref(analysis);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    self->walls[side] = trace_wall(&self->plot, &analysis->thermograph.wall[side]);
  up_thermograph_figure_add_guides(figure, analysis);
}

void up_thermograph_figure_add_trace(UpFigure *figure, GArray *points, UpStyle style,
                                     double opacity) {
  if (points->len > 1)
    g_array_append_val(cast(figure)->traces, ((Trace){g_array_ref(points), style, opacity}));
}

UpFigure *up_thermograph_figure_new(UpAnalysis *analysis, const UpThermographStyle *style) {
  g_auto(UpPlotRange) range;
  up_plot_range_init(&range, analysis);
  UpPlotSubject subject = {.range = &range, .analyses = &analysis, .n_analyses = 1, .n_main = 1};
  UpFigure *figure = up_thermograph_axes_new(&subject, style);
  up_thermograph_figure_show(figure, analysis);
  return figure;
}

bool up_thermograph_figure_temperature_at(const UpFigure *figure, UpPoint point,
                                          mpq_ptr temperature) {
  const UpPlot *plot = up_thermograph_figure_plot(figure);
  if (!up_rect_contains(up_rect_grow(plot->frame, plot->type_size / 2), point))
    return false;
  up_plot_snap(plot, &((const ThermographFigure *)figure)->analysis->thermograph,
               CLAMP(point.y, plot->frame.y, up_rect_bottom(plot->frame)), temperature);
  return true;
}

static void read_out(UpFigure *figure, mpq_srcptr temperature, bool for_pointer) {
  ThermographFigure *self = cast(figure);
  g_clear_pointer(&self->readout, up_readout_free);
  if (temperature != NULL)
    self->readout =
        up_readout_new(&self->plot, &self->analysis->thermograph, temperature, for_pointer);
}

void up_thermograph_figure_set_readout(UpFigure *figure, mpq_srcptr temperature) {
  read_out(figure, temperature, true);
}

void up_thermograph_figure_set_tax(UpFigure *figure, mpq_srcptr tax) {
  read_out(figure, tax, false);
}
