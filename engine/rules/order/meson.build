rules_sources += files('hasse.c', 'poset.c')
