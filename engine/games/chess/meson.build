games_sources += files('examples.c', 'moves.c', 'open-rules.c', 'position.c', 'ruleset.c')
