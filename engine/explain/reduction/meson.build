explain_sources += files(
  'catalogue.c',
  'comparison.c',
  'draft.c',
  'reach.c',
  'rewrite.c',
  'scene.c',
  'search-cost.c',
  'simplification.c',
)
