engine_tests += {
  'chess-climb-ascents': files('test-ascents.c'),
  'chess-climb-completed': files('test-completed.c'),
  'chess-climb-rules': files('test-rules.c'),
}
figure_tests += {'chess-climb-exhibits': files('test-exhibits.c', '../tree/exhibiting.c')}
window_tests += {'chess-climb-window': files('test_window.py')}
