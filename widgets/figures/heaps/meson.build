figure_sources += files('grundy-plot-figure.c', 'grundy-plot.c', 'heaps-board.c', 'nim-sum.c')
