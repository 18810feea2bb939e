test(
  'operators',
  executable('test-operators', 'test-operators.c', dependencies: support_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 300,
)

if get_option('window')
  inspector_env = window_env
  inspector_env.set('PYTHONPATH', meson.project_source_root() / 'tests/window')

  test(
    'operators-window',
    desktop,
    args: [window_python.full_path(), files('test_inspector.py')],
    depends: upstar,
    env: inspector_env,
    suite: 'window',
    timeout: 400,
  )
endif
