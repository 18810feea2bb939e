explain_sources += files('census.c', 'signs.c', 'tallies.c')
