figure_sources += files('plot-range.c')
