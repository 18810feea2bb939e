games_sources += files(
  'grundy-table.c',
  'losing-squares.c',
  'queen-moves.c',
  'queens.c',
  'wythoff.c',
)
