figure_sources += files(
  'chess-layers.c',
  'figure.c',
  'ground.c',
  'items.c',
  'model.c',
  'names.c',
  'plates.c',
  'projection.c',
  'scene.c',
  'steering.c',
)
