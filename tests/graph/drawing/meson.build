foreach name : ['figure', 'gestures']
  test(
    'graph-' + name,
    executable(
      'test-graph-' + name,
      'test-' + name + '.c',
      link_with: figure_fixtures,
      dependencies: [figures_dep, support_dep, math_dep],
    ),
    env: test_env,
    suite: 'figures',
    timeout: 180,
  )
endforeach

if get_option('window')
  graph_window_env = window_env
  graph_window_env.set('PYTHONPATH', meson.project_source_root() / 'tests/window')

  test(
    'graph-window',
    desktop,
    args: [window_python.full_path(), files('test_drawing.py')],
    depends: upstar,
    env: graph_window_env,
    suite: 'window',
    timeout: 400,
  )
endif
