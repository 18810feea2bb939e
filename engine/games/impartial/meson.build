games_sources += files('cram-kernel.c', 'cram.c', 'version-solver.c', 'version.c')
