engine_tests += {'chess-repeat': files('test-repeat.c')}
