figure_sources += files('sprouts-board.c')
