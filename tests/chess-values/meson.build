engine_tests += {
  'chess-checker': files('positions.c', 'test-checker.c'),
  'chess-no-value': files('positions.c', 'test-no-value.c'),
  'chess-strategies': files('positions.c', 'test-strategies.c'),
  'chess-supremum': files('test-supremum.c'),
  'chess-tables': files('positions.c', 'test-tables.c'),
}
