chess_sources += files('checker.c', 'key.c', 'mating-tree.c', 'verdict.c')
