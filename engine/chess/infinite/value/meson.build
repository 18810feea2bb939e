chess_sources += files('mating-tree.c', 'supremum.c', 'verdict.c')
