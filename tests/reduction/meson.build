foreach name : ['comparison', 'simplification']
  test(
    'reduction-' + name,
    executable(
      'test-reduction-' + name,
      'test-' + name + '.c',
      dependencies: [language_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach

test(
  'reduction-exhibits',
  executable(
    'test-reduction-exhibits',
    'test-exhibits.c',
    link_with: figure_fixtures,
    dependencies: [figures_dep, support_dep],
  ),
  env: test_env,
  suite: 'figures',
  timeout: 180,
)

if get_option('window')
  reduction_env = window_env
  reduction_env.set('PYTHONPATH', meson.project_source_root() / 'tests/window')

  test(
    'reduction-window',
    desktop,
    args: [window_python.full_path(), files('test_window.py')],
    depends: upstar,
    env: reduction_env,
    suite: 'window',
    timeout: 400,
  )
endif
