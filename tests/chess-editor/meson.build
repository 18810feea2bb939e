engine_tests += {'chess-repeat': files('test-repeat.c')}
engine_tests += {'chess-commands': files('test-commands.c')}
window_tests += {'chess-editor-window': files('test_window.py')}
