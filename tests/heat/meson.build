engine_tests += {
  'heat': files('test-heat.c'),
}
figure_tests += {
  'heat-exhibits': files('test-exhibits.c'),
}
window_tests += {'heat-window': files('test_heat.py')}
