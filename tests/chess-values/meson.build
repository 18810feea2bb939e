engine_tests += {
  'chess-checker': files('positions.c', 'test-checker.c'),
  'chess-tables': files('positions.c', 'test-tables.c'),
}
