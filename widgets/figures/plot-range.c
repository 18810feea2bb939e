#include "widgets/figures/plot-range.h"

void up_plot_range_init(UpPlotRange *range, const UpAnalysis *analysis) {
  mpq_inits(range->least, range->most, range->hottest, NULL);
  mpq_set(range->least, analysis->mean->number);
  mpq_set(range->most, analysis->mean->number);
  up_plot_range_cover(range, analysis);
}

/* The walls are furthest apart at their feet. */
void up_plot_range_cover(UpPlotRange *range, const UpAnalysis *analysis) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    up_plot_range_cover_value(range, analysis->thermograph.wall[side].points[0].value);
  up_plot_range_cover_temperature(range, analysis->temperature->number);
}

void up_plot_range_cover_value(UpPlotRange *range, mpq_srcptr value) {
  if (mpq_cmp(value, range->least) < 0)
    mpq_set(range->least, value);
  if (mpq_cmp(value, range->most) > 0)
    mpq_set(range->most, value);
}

void up_plot_range_cover_temperature(UpPlotRange *range, mpq_srcptr temperature) {
  if (mpq_cmp(temperature, range->hottest) > 0)
    mpq_set(range->hottest, temperature);
}

void up_plot_range_clear(UpPlotRange *range) {
  mpq_clears(range->least, range->most, range->hottest, NULL);
}

double up_plot_range_aspect(const UpPlotRange *range) {
  mpq_t width;
  mpq_t height;
  mpq_inits(width, height, NULL);
  mpq_set_ui(height, 1, 1);
  mpq_add(height, height, range->hottest);
  mpq_sub(width, range->most, range->least);
  mpq_div(width, width, height);
  double aspect = mpq_get_d(width);
  mpq_clears(width, height, NULL);
  return aspect;
}
