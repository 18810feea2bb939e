games_sources += files(
  'branches.c',
  'col-and-snort-graphs.c',
  'col-and-snort-grids.c',
  'hackenbush.c',
  'skeleton.c',
  'stalks.c',
  'tints.c',
)
