/* What a plot must show: some values, and the temperatures from -1 up to one of at least 0. */
#pragma once

#include "engine/values/analysis.h"

typedef struct {
  mpq_t least;
  mpq_t most;
  mpq_t hottest;
} UpPlotRange;

/* The range of one thermograph. The rest widen a range. */
void up_plot_range_init(UpPlotRange *range, const UpAnalysis *analysis);
void up_plot_range_cover(UpPlotRange *range, const UpAnalysis *analysis);
void up_plot_range_cover_value(UpPlotRange *range, mpq_srcptr value);
void up_plot_range_cover_temperature(UpPlotRange *range, mpq_srcptr temperature);
void up_plot_range_clear(UpPlotRange *range);

/* Its width over its height. */
double up_plot_range_aspect(const UpPlotRange *range);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(UpPlotRange, up_plot_range_clear)
