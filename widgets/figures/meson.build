drawing_deps = [
  dependency('cairo', version: '>= 1.16', include_type: 'system'),
  dependency('cairo-pdf', include_type: 'system'),
  dependency('cairo-svg', include_type: 'system'),
  dependency('pangocairo', version: '>= 1.50', include_type: 'system'),
  gio_dep,
]

artwork = import('gnome').compile_resources(
  'artwork-resources',
  meson.project_source_root() / 'resources/artwork/artwork.gresource.xml',
  source_dir: meson.project_source_root() / 'resources/artwork',
  c_name: 'up_artwork',
)

figure_sources = []
subdir('census')
subdir('graph')
subdir('heat')
subdir('moves')
subdir('reduction')
subdir('tree')
subdir('chess')
subdir('chomp')
subdir('climb')
subdir('heaps')
subdir('mates')
subdir('infinite')
subdir('layers')
subdir('monoid')
subdir('ordinals')
subdir('poset')
subdir('sprouts')
subdir('wythoff')

figures_lib = static_library(
  'upstar-figures',
  'annotation-marks.c',
  'arrow.c',
  'artwork.c',
  'axis.c',
  'board-edges.c',
  'board-kind.c',
  'board.c',
  'cairo-canvas.c',
  'cake-board.c',
  'canvas.c',
  'exhibit.c',
  'exhibits.c',
  'export.c',
  'facts.c',
  'figure.c',
  'form-board.c',
  'grid-board.c',
  'grid-marks.c',
  'grid-regions.c',
  'ink.c',
  'label.c',
  'latex.c',
  'notation.c',
  'numerals.c',
  'page-facts.c',
  'page-figure.c',
  'palette.c',
  'plot-range.c',
  'readout.c',
  'screen.c',
  'sketch.c',
  'stack-figure.c',
  'sum-figure.c',
  'sum-layout.c',
  'thermograph-exhibit.c',
  'thermograph-figure.c',
  'thermograph-plot.c',
  'tikz.c',
  'tool-figure.c',
  'typeset.c',
  'value-figure.c',
  figure_sources,
  artwork,
  dependencies: [
    document_dep,
    drawing_deps,
    dependency('librsvg-2.0', version: '>= 2.54', include_type: 'system'),
  ],
)

figures_dep = declare_dependency(link_with: figures_lib, dependencies: [document_dep, drawing_deps])
