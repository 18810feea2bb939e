/* The thermograph of a value, with exact numbers on its axes. */
#pragma once

#include "widgets/figures/thermograph-plot.h"

/* To show one in a widget, give the style in pixels and use the scale 1. */
UpFigure *up_thermograph_figure_new(UpAnalysis *analysis, const UpThermographStyle *style);

/* Bare axes, for the next four functions to draw on. */
UpFigure *up_thermograph_axes_new(const UpPlotSubject *subject, const UpThermographStyle *style);

const UpPlot *up_thermograph_figure_plot(const UpFigure *figure);

/* Gives bare axes their thermograph, with its guides. It lies within their range. */
void up_thermograph_figure_show(UpFigure *figure, UpAnalysis *analysis);

/* Lines from the ticks to the stops and the corners of a thermograph within the range. */
void up_thermograph_figure_add_guides(UpFigure *figure, const UpAnalysis *analysis);

/* A line under the thermograph. It takes a new reference to the array, which is of UpPoint. */
void up_thermograph_figure_add_trace(UpFigure *figure, GArray *points, UpStyle style,
                                     double opacity);

/* The rest are for a figure that has its thermograph. */

/* Sets `temperature`, which is initialised, to the exact one at a point's height: a corner's when
 * that is near, and else a short dyadic fraction. False outside the plot. */
bool up_thermograph_figure_temperature_at(const UpFigure *figure, UpPoint point,
                                          mpq_ptr temperature);

/* Shows the temperature and both walls there. NULL takes the read-out away. */
void up_thermograph_figure_set_readout(UpFigure *figure, mpq_srcptr temperature);

/* A read-out for where no pointer is in the way: the walls' values stand on the line, and the
 * caller names the temperature. */
void up_thermograph_figure_set_tax(UpFigure *figure, mpq_srcptr tax);
