/* The geometry of a thermograph's figure. Both axes have one scale, so walls slope at 45 degrees.
 * Numbers are scaled exactly before they become doubles, so their size does not matter. */
#pragma once

#include "widgets/figures/axis.h"
#include "widgets/figures/thermograph-figure.h"

typedef struct {
  UpAnalysis *analysis;
  double type_size;
  bool flipped;
  UpSize size;
  UpRect frame;       /* the axes are its left side and its foot, which is at temperature -1 */
  mpq_t scale;        /* points for one unit */
  mpq_t middle;       /* the value at the centre of the frame */
  GArray *values;     /* of UpTick */
  GArray *degrees;    /* of UpTick */
  double value_scale; /* the labels of each axis shrink by these */
  double degree_scale;
} UpPlot;

/* The length of a tick and its leader, in ems. */
#define UP_PLOT_LEADER 0.75

void up_plot_init(UpPlot *plot, UpAnalysis *analysis, const UpThermographStyle *style);
void up_plot_clear(UpPlot *plot);

double up_plot_x(const UpPlot *plot, mpq_srcptr value);
double up_plot_y(const UpPlot *plot, mpq_srcptr temperature);
UpPoint up_plot_corner(const UpPlot *plot, const UpWallPoint *corner);

UpLabel *up_plot_number(const UpPlot *plot, const char *variable, mpq_srcptr number);

/* As up_thermograph_figure_temperature_at(), for a height within the frame. */
void up_plot_snap(const UpPlot *plot, double y, mpq_ptr temperature);
