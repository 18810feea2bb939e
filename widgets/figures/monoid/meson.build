figure_sources += files(
  'cylinder.c',
  'monoid-board.c',
  'nested-picture.c',
  'number-line.c',
  'order-exhibit.c',
  'order-figure.c',
  'panel.c',
  'picture-marks.c',
  'picture.c',
  'strategy-marks.c',
  'window-picture.c',
)
