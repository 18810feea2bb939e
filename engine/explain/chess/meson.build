explain_sources += files(
  'ascent.c',
  'climber.c',
  'countdown.c',
  'counter-machine.c',
  'ranking.c',
  'survey.c',
  'tree-rules.c',
)
