engine_tests += {'chess-repeat': files('test-repeat.c')}
window_tests += {'chess-editor-window': files('test_window.py')}
