figure_tests += {
  'chess-countdown': files('test-countdown.c'),
  'chess-gallery': files('test-gallery.c'),
}
window_tests += {'chess-panels-window': files('test_window.py')}
