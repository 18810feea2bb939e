figure_sources += files(
  'chess-layers.c',
  'chess-subject.c',
  'figure.c',
  'ground.c',
  'items.c',
  'layers-exhibit.c',
  'model.c',
  'names.c',
  'plates.c',
  'projection.c',
  'scene.c',
  'steering.c',
)
