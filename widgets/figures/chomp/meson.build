figure_sources += files(
  'bar-board.c',
  'bar-kind.c',
  'bar-marks.c',
  'chocolate.c',
)
