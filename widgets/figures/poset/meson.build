figure_sources += files('diagram-figure.c', 'mirror-exhibit.c', 'poset-board.c', 'stealing-exhibit.c')
