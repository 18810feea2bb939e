figure_sources += files(
  'birthday-chart.c',
  'census-table.c',
  'common.c',
  'day-exhibit.c',
  'form-grid.c',
  'hasse-diagram.c',
  'number-node.c',
  'number-tree-figure.c',
  'number-tree.c',
  'stop-bars.c',
)
