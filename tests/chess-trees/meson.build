engine_tests += {
  'chess-trees': files('test-trees.c'),
}
