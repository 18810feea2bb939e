engine_tests += {'chess-stacking': files('../chess-rules/random-chess.c', 'test-stacking.c')}
figure_tests += {'chess-space-figures': files('test-figures.c')}
window_tests += {'chess-space-window': files('test_window.py')}
