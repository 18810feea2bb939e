# Only the system's Python has pyatspi, and another may come first on the path.
window_python = find_program('/usr/bin/python3', 'python3')
desktop = find_program('desktop')

window_env = test_env
window_env.set('UPSTAR', upstar.full_path())
window_env.set('PYTHONPATH', meson.current_source_dir())

foreach name : [
  'access', 'editing', 'figures', 'files', 'fit', 'line', 'marks', 'play', 'present', 'solving',
  'story',
]
  window_tests += {name: files('test_' + name + '.py')}
endforeach

foreach name, script : window_tests
  test(
    name,
    desktop,
    args: [window_python.full_path(), script],
    depends: upstar,
    env: window_env,
    suite: 'window',
    timeout: 400,
  )
endforeach

foreach name, script : {
  'latency': files('latency.py'),
  'large-board': files('../benchmark/large_board.py'),
  'orbit': files('../benchmark/orbit.py'),
}
  benchmark(
    name,
    desktop,
    args: [window_python.full_path(), script],
    depends: upstar,
    env: window_env,
    timeout: 400,
    verbose: true,
  )
endforeach
