engine_tests += {
  'reduction-comparison': files('test-comparison.c'),
  'reduction-simplification': files('test-simplification.c'),
}
figure_tests += {
  'reduction-exhibits': files('test-exhibits.c'),
}
window_tests += {'reduction-window': files('test_window.py')}
