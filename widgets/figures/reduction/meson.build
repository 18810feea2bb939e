figure_sources += files()
