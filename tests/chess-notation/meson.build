engine_tests += {
  'chess-examples': files('test-examples.c'),
  'chess-move-names': files('../chess-rules/random-chess.c', 'test-moves.c'),
  'chess-texts': files('../chess-rules/random-chess.c', 'test-texts.c'),
}
window_tests += {'chess-files-window': files('test_window.py')}
