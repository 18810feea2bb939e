app_sources += files('inspector.c')
