figure_sources += files(
  'game-tree-exhibit.c',
  'lengths-figure.c',
  'node-look.c',
  'play-lengths-exhibit.c',
  'tree-figure.c',
  'tree-layout.c',
  'tree-plan.c',
  'tree-words.c',
  'untangle.c',
)
