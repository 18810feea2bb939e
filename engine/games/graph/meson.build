games_sources += files()
