explain_sources += files('colouring.c', 'mex.c', 'strategies.c', 'subject.c')
