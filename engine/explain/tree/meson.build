explain_sources += files(
  'fan.c',
  'game-tree.c',
  'play-length.c',
  'position-keys.c',
  'tree-choices.c',
  'tree-values.c',
)
