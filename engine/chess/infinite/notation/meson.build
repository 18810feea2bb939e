chess_sources += files(
  'algebraic.c',
  'icn.c',
  'layers.c',
  'line.c',
  'move-scan.c',
  'record.c',
  'rows.c',
  'squares.c',
)
