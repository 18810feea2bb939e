foreach name : ['cakes', 'grids', 'heaps']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach

if get_option('window')
  boards_env = window_env
  boards_env.set('PYTHONPATH', meson.project_source_root() / 'tests/window')

  test(
    'boards',
    desktop,
    args: [window_python.full_path(), files('test_boards.py')],
    depends: upstar,
    env: boards_env,
    suite: 'window',
    timeout: 400,
  )
endif
