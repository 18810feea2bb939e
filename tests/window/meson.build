# Only the system's Python has pyatspi, and another may come first on the path.
window_python = find_program('/usr/bin/python3', 'python3')
desktop = find_program('desktop')

window_env = test_env
window_env.set('UPSTAR', upstar.full_path())

foreach name : ['access', 'editing', 'figures', 'files', 'line', 'play', 'present', 'solving', 'story']
  test(
    name,
    desktop,
    args: [window_python.full_path(), files('test_' + name + '.py')],
    depends: upstar,
    env: window_env,
    suite: 'window',
    timeout: 400,
  )
endforeach

benchmark(
  'latency',
  desktop,
  args: [window_python.full_path(), files('latency.py')],
  depends: upstar,
  env: window_env,
  timeout: 400,
  verbose: true,
)
