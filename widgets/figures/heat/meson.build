figure_sources += files(
  'build-exhibit.c',
  'build-figure.c',
  'cooling-exhibit.c',
  'cooling-figure.c',
  'imagined-exhibit.c',
  'kit.c',
  'panels.c',
  'scale-exhibit.c',
  'scale-figure.c',
  'thermographs-exhibit.c',
)
