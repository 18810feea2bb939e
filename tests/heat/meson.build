test(
  'heat',
  executable('test-heat', 'test-heat.c', dependencies: [language_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 300,
)

test(
  'heat-exhibits',
  executable(
    'test-heat-exhibits',
    'test-exhibits.c',
    link_with: figure_fixtures,
    dependencies: [figures_dep, support_dep],
  ),
  env: test_env,
  suite: 'figures',
  timeout: 300,
)

if get_option('window')
  heat_env = window_env
  heat_env.set('PYTHONPATH', meson.project_source_root() / 'tests/window')

  test(
    'heat-window',
    desktop,
    args: [window_python.full_path(), files('test_heat.py')],
    depends: upstar,
    env: heat_env,
    suite: 'window',
    timeout: 400,
  )
endif
