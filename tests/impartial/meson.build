engine_tests += {
  'impartial': files('test-games.c'),
  'impartial-theory': files('test-theory.c'),
  'sprouts': files('test-sprouts.c'),
}
window_tests += {'impartial-window': files('test_impartial.py')}
