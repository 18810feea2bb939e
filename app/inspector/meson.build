app_sources += files(
  'fold-button.c',
  'inspector.c',
  'move-button.c',
  'move-weigher.c',
  'moves-panel.c',
  'operators-panel.c',
  'query.c',
  'result-row.c',
  'why-panel.c',
)
