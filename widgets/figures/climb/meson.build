figure_sources += files(
  'climb-exhibit.c',
  'computable-exhibit.c',
  'flat-board.c',
  'options.c',
  'samples.c',
  'scene.c',
  'space-board.c',
  'tree-picture.c',
  'tubes.c',
)
