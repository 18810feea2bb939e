games_sources += files(
  'diagram.c',
  'divisors.c',
  'edits.c',
  'kernel.c',
  'layout.c',
  'order.c',
  'poset.c',
  'solver.c',
  'text.c',
  'twins.c',
)
