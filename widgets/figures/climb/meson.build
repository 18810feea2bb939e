figure_sources += files(
  'climb-exhibit.c',
  'computable-exhibit.c',
  'flat-board.c',
  'options.c',
  'scene.c',
  'tree-picture.c',
  'tubes.c',
)
