figure_sources += files(
  'game-tree-exhibit.c',
  'node-look.c',
  'tree-figure.c',
  'tree-layout.c',
  'tree-plan.c',
  'tree-words.c',
  'untangle.c',
)
