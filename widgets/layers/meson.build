widget_sources += files('orbit-bar.c', 'orbit-input.c')
