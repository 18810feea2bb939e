app_sources += files(
  'countdown-bar.c',
  'kit.c',
  'move-list.c',
  'plot-view.c',
  'score.c',
  'sections.c',
  'turns.c',
  'value-panel.c',
)
