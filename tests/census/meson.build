foreach name : ['days', 'orders', 'signs']
  test(
    'census-' + name,
    executable(
      'test-census-' + name,
      'test-' + name + '.c',
      dependencies: [explain_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach

test(
  'census-exhibits',
  executable(
    'test-census-exhibits',
    'test-exhibits.c',
    link_with: figure_fixtures,
    dependencies: [figures_dep, support_dep],
  ),
  env: test_env,
  suite: 'figures',
  timeout: 180,
)

if get_option('window')
  census_env = window_env
  census_env.set('PYTHONPATH', meson.project_source_root() / 'tests/window')

  test(
    'census-window',
    desktop,
    args: [window_python.full_path(), files('test_census.py')],
    depends: upstar,
    env: census_env,
    suite: 'window',
    timeout: 400,
  )
endif
