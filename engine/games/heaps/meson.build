games_sources += files(
  'counter.c',
  'misere.c',
  'period.c',
  'rulesets.c',
  'scan.c',
  'sequence.c',
  'solver.c',
)
