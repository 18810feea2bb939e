games_sources += files(
  'carry.c',
  'editing.c',
  'examples.c',
  'exchange.c',
  'layer-edits.c',
  'moves.c',
  'open-rules.c',
  'position.c',
  'roller.c',
  'ruleset.c',
  'towers.c',
)
