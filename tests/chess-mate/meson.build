mate_fixtures = files('../chess-values/positions.c', 'searches.c')

engine_tests += {
  'chess-mate-omega': mate_fixtures + files('test-omega.c'),
  'chess-mate-random': mate_fixtures + files('test-random.c'),
  'chess-mate-trees': mate_fixtures + files('test-trees.c'),
}
