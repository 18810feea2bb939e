adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

widget_sources = []
subdir('exhibit')
subdir('layers')

widgets_lib = static_library(
  'upstar-widgets',
  'board-annotating.c',
  'board-bar.c',
  'board-cake.c',
  'board-chess-camera.c',
  'board-chess-edit.c',
  'board-chess-play.c',
  'board-chess.c',
  'board-count-down.c',
  'board-descent.c',
  'board-editing.c',
  'board-heaps.c',
  'board-input.c',
  'board-monoid.c',
  'board-ordinal-heaps.c',
  'board-pawns.c',
    'board-playing.c',
  'board-poset.c',
  'board-queen.c',
  'board-space-play.c',
  'board-space.c',
  'board-span.c',
  'board-sprouts.c',
  'board-staircase.c',
  'board-tree.c',
  'board-view-fall.c',
  'board-view-graph.c',
  'board-view-shapes.c',
  'board-view-sketch.c',
  'board-view.c',
  'painting.c',
  'prompt.c',
  'thermograph-view.c',
  'thumbnail.c',
  'value-view.c',
  'viewport.c',
  widget_sources,
  dependencies: [figures_dep, adwaita_dep, math_dep],
)

widgets_dep = declare_dependency(link_with: widgets_lib, dependencies: [figures_dep, adwaita_dep])
