app_sources += files('inspector.c', 'pointer.c')
