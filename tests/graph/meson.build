foreach name : ['layout', 'solving', 'text']
  test(
    'graph-' + name,
    executable('test-graph-' + name, 'test-' + name + '.c', dependencies: support_dep),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach

subdir('drawing')
