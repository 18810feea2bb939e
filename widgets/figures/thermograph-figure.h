/* The thermograph of a value, with exact numbers on its axes. */
#pragma once

#include "engine/values/analysis.h"
#include "widgets/figures/figure.h"

typedef struct {
  UpSize size;      /* with the labels; zero for a size that suits a paper */
  double type_size; /* zero for a size that suits a paper */
  bool flipped;     /* positive values lie to the right */
} UpThermographStyle;

/* To show one in a widget, give the style in pixels and use the scale 1. */
UpFigure *up_thermograph_figure_new(UpAnalysis *analysis, const UpThermographStyle *style);

/* Sets `temperature`, which is initialised, to the exact one at a point's height: a corner's when
 * that is near, and else a short dyadic fraction. False outside the plot. */
bool up_thermograph_figure_temperature_at(const UpFigure *figure, UpPoint point,
                                          mpq_ptr temperature);

/* Shows the temperature and both walls there. NULL takes the read-out away. */
void up_thermograph_figure_set_readout(UpFigure *figure, mpq_srcptr temperature);
