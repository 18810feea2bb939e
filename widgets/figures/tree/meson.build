figure_sources += files('tree-layout.c')
