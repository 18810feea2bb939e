figure_sources += files(
  'bar-board.c',
  'bar-kind.c',
  'bar-marks.c',
  'box-layers.c',
  'chocolate.c',
)
