figure_tests += {
  'layers-view': files('test-view.c'),
  'layers-exhibit': files('test-exhibit.c', '../tree/exhibiting.c'),
}
window_tests += {'layers-window': files('test_window.py')}
