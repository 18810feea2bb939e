explain_sources += files('signs.c')
