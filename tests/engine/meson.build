foreach name : ['conformance', 'jobs', 'positions', 'values']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [language_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach
