/* The geometry of a figure of thermographs. Both axes have one scale, so walls slope at 45 degrees.
 * Numbers are scaled exactly before they become doubles, so their size does not matter. */
#pragma once

#include "widgets/figures/axis.h"
#include "widgets/figures/canvas.h"
#include "widgets/figures/plot-range.h"

typedef struct {
  UpSize size;      /* with the labels; zero for a size that suits a paper */
  double type_size; /* zero for a size that suits a paper */
  bool flipped;     /* positive values lie to the right */
} UpThermographStyle;

typedef struct {
  const UpPlotRange *range;
  UpAnalysis *const *analyses; /* whose numbers go on the axes, as far as there is room */
  guint n_analyses;
  guint n_main;    /* the first so many always get their stops, mean and temperature */
  bool snug;       /* the style's size is the most that the plot may take */
  bool short_mast; /* the range has room for the masts already */
  /* Optional: the points that the range's temperatures take, which then decide the size. Plots with
   * the same rise and the same hottest temperature have the same scale. */
  double rise;
} UpPlotSubject;

typedef struct {
  double type_size;
  bool flipped;
  UpSize size;
  UpRect frame;       /* the axes are its left side and its foot, which is at temperature -1 */
  double zero;        /* the height of temperature 0 */
  mpq_t scale;        /* points for one unit */
  mpq_t middle;       /* the value at the centre of the frame */
  mpq_t coldest;      /* -1 */
  GArray *values;     /* of UpTick */
  GArray *degrees;    /* of UpTick */
  double value_scale; /* the labels of each axis shrink by these */
  double degree_scale;
} UpPlot;

/* In ems: the length of a tick and its leader, and the widths of lines. */
#define UP_PLOT_LEADER 0.75
#define UP_PLOT_WALL_WIDTH 0.135
#define UP_PLOT_AXIS_WIDTH 0.055

void up_plot_init(UpPlot *plot, const UpPlotSubject *subject, const UpThermographStyle *style);
void up_plot_clear(UpPlot *plot);

double up_plot_x(const UpPlot *plot, mpq_srcptr value);
double up_plot_y(const UpPlot *plot, mpq_srcptr temperature);
UpPoint up_plot_corner(const UpPlot *plot, const UpWallPoint *corner);

/* Of UpPoint, from the lowest up: what lies within the frame of a wall that goes on from its last
 * corner with the slope -1, 0 or 1. It may be empty. */
GArray *up_plot_trace(const UpPlot *plot, const UpWall *wall, int last_slope);

UpLabel *up_plot_number(const UpPlot *plot, const char *variable, mpq_srcptr number);

/* Right's dot is hollow. */
void up_plot_draw_dot(const UpPlot *plot, UpCanvas *canvas, UpPoint centre, UpRole role);

/* As up_thermograph_figure_temperature_at(), for a height within the frame. */
void up_plot_snap(const UpPlot *plot, const UpThermograph *thermograph, double y,
                  mpq_ptr temperature);
