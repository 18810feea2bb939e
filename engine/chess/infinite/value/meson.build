chess_sources += files('mating-tree.c', 'verdict.c')
