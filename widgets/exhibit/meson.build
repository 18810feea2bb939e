widget_sources += files('exhibit-input.c', 'exhibit-view.c', 'sentence-view.c')
