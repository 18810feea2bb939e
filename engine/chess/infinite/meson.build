chess_sources += files(
  'chess.c',
  'edits.c',
  'ground.c',
  'moves.c',
  'pattern.c',
  'perft.c',
  'play.c',
  'space.c',
  'state.c',
  'status.c',
  'survey.c',
)
subdir('notation')
subdir('mate')
subdir('tables')
subdir('plan')
subdir('value')
