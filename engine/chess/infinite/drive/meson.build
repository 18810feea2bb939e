chess_sources += files('drive.c', 'driven.c', 'evidence.c', 'lemmas.c', 'pushes.c', 'replies.c', 'zone.c')
