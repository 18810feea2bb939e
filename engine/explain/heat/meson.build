explain_sources += files('construction.c', 'cooling.c', 'imagined.c', 'options.c', 'scale.c', 'taxes.c')
