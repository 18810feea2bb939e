ask_lib = static_library('test-ask', 'ask.c', dependencies: language_dep)

foreach name : ['cases', 'limits', 'read-back']
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    link_with: ask_lib,
    dependencies: [language_dep, support_dep],
  )
  test('language-' + name, program, env: test_env, suite: 'engine', timeout: 300)
endforeach
