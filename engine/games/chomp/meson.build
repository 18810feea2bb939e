games_sources += files(
  'bar-editing.c',
  'bar-text.c',
  'bar.c',
  'bites.c',
  'box-table.c',
  'chomp.c',
  'flat-table.c',
  'stairs.c',
  'table.c',
)
