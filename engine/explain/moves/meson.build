explain_sources += files('difference.c')
