plan_fixtures = files('../language/ask.c', 'derivation.c')
engine_tests += {
  'chess-plan-games': plan_fixtures + files('test-games.c'),
  'chess-plan-values': plan_fixtures + files('test-values.c'),
  'chess-supremum': files('test-supremum.c'),
}
