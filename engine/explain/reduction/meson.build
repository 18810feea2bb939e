explain_sources += files(
  'comparison.c',
  'draft.c',
  'origin.c',
  'rewrite.c',
  'scene.c',
  'search-cost.c',
  'simplification.c',
)
