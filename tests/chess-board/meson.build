figure_tests += {'chess-board-figures': files('test-figures.c')}
window_tests += {'chess-board-window': files('test_window.py')}
