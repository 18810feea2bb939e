engine_tests += {'chess-stacking': files('../chess-rules/random-chess.c', 'test-stacking.c')}
window_tests += {'chess-space-window': files('test_window.py')}
