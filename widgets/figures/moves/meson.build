figure_sources += files('move-words.c', 'moves-exhibit.c', 'moves-figure.c', 'ruled-table.c')
