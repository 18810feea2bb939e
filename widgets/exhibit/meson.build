widget_sources += files('exhibit-input.c', 'exhibit-orbit.c', 'exhibit-view.c', 'sentence-view.c')
