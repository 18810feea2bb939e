foreach name : ['game-tree', 'play-length']
  test(
    'tree-' + name,
    executable('test-tree-' + name, 'test-' + name + '.c', dependencies: [explain_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach

foreach name : ['exhibits', 'layout']
  test(
    'tree-' + name,
    executable(
      'test-tree-' + name,
      'test-' + name + '.c',
      'exhibiting.c',
      link_with: figure_fixtures,
      dependencies: [figures_dep, support_dep],
    ),
    env: test_env,
    suite: 'figures',
    timeout: 180,
  )
endforeach

benchmark(
  'game-tree',
  executable('measure-tree', 'benchmark.c', 'exhibiting.c', dependencies: [figures_dep, support_dep]),
  timeout: 300,
  verbose: true,
)

if get_option('window')
  tree_env = window_env
  tree_env.set('PYTHONPATH', meson.project_source_root() / 'tests/window')

  test(
    'tree-window',
    desktop,
    args: [window_python.full_path(), files('test_window.py')],
    depends: upstar,
    env: tree_env,
    suite: 'window',
    timeout: 400,
  )
endif
