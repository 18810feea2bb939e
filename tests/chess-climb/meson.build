engine_tests += {
  'chess-climb-ascents': files('test-ascents.c'),
  'chess-climb-completed': files('test-completed.c'),
  'chess-climb-rules': files('test-rules.c'),
}
