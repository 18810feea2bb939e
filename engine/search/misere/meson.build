search_sources += files('components.c', 'misere.c', 'search.c')
