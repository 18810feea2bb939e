test(
  'heat',
  executable('test-heat', 'test-heat.c', dependencies: [language_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 300,
)
