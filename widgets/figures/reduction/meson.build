figure_sources += files(
  'collage.c',
  'comparison-exhibit.c',
  'comparison-figure.c',
  'comparison-wording.c',
  'pictures.c',
  'scene-figure.c',
  'simplification-exhibit.c',
  'simplification-figure.c',
  'wording.c',
)
