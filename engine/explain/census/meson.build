explain_sources += files('census.c', 'hasse.c', 'poset.c', 'signs.c', 'tallies.c')
