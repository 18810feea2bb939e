figure_sources += files(
  'curve.c',
  'fall.c',
  'gesture.c',
  'graph-board.c',
  'graph-marks.c',
  'graph-tool.c',
  'graph-words.c',
  'strokes.c',
)
