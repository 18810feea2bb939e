engine_tests += {
  'census-days': files('test-days.c'),
  'census-orders': files('test-orders.c'),
  'census-signs': files('test-signs.c'),
}
figure_tests += {
  'census-exhibits': files('test-exhibits.c'),
}
window_tests += {'census-window': files('test_census.py')}
