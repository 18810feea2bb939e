engine_tests += {
  'tree-game-tree': files('test-game-tree.c'),
  'tree-play-length': files('test-play-length.c'),
}
figure_tests += {
  'tree-exhibits': files('test-exhibits.c', 'exhibiting.c'),
  'tree-layout': files('test-layout.c', 'exhibiting.c'),
}
window_tests += {'tree-window': files('test_window.py')}

benchmark(
  'game-tree',
  executable('measure-tree', 'benchmark.c', 'exhibiting.c', dependencies: [figures_dep, support_dep]),
  timeout: 300,
  verbose: true,
)
