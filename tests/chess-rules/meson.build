engine_tests += {
  'chess-board-model': files('random-chess.c', 'test-model.c'),
  'chess-rules': files('random-chess.c', 'test-rules.c'),
}
