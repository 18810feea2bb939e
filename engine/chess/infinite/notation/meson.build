chess_sources += files()
