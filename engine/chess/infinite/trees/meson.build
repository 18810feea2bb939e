chess_sources += files('embedding.c', 'flat.c', 'layout.c', 'tiles.c', 'tubes.c', 'verify.c')
