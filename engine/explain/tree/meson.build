explain_sources += files('play-length.c', 'position-keys.c')
