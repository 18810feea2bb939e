engine_tests += {
  'graph-layout': files('test-layout.c'),
  'graph-solving': files('test-solving.c'),
  'graph-text': files('test-text.c'),
}
figure_tests += {
  'graph-figure': files('drawing/test-figure.c'),
  'graph-gestures': files('drawing/test-gestures.c'),
}
window_tests += {'graph-window': files('drawing/test_drawing.py')}
