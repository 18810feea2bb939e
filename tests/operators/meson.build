engine_tests += {
  'operators': files('test-operators.c'),
}
window_tests += {'operators-window': files('test_inspector.py')}
