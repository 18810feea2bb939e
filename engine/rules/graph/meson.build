rules_sources += files(
  'graph-fan.c',
  'graph-layout.c',
  'graph-moves.c',
  'graph-print.c',
  'graph-read.c',
  'graph-relax.c',
  'graph.c',
)
