engine_tests += {'chess-stacking': files('../chess-rules/random-chess.c', 'test-stacking.c')}
