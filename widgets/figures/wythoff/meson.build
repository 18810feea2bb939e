figure_sources += files('colouring-exhibit.c', 'queen-board.c', 'squares.c')
