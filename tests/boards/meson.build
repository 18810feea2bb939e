engine_tests += {
  'boards-cakes': files('test-cakes.c'),
  'boards-grids': files('test-grids.c'),
  'boards-heaps': files('test-heaps.c'),
}
window_tests += {'boards-window': files('test_boards.py')}
