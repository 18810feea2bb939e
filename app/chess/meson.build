app_sources += files(
  'board-labels.c',
  'countdown-bar.c',
  'kit.c',
  'move-list.c',
  'plot-view.c',
  'score.c',
  'sections.c',
  'turns.c',
  'value-panel.c',
)
