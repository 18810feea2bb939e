explain_sources += files(
  'catalogue.c',
  'comparison.c',
  'draft.c',
  'origin.c',
  'reach.c',
  'rewrite.c',
  'scene.c',
  'search-cost.c',
  'simplification.c',
)
