foreach name : ['play-length']
  test(
    'tree-' + name,
    executable('test-tree-' + name, 'test-' + name + '.c', dependencies: [explain_dep, support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 300,
  )
endforeach

foreach name : ['layout']
  test(
    'tree-' + name,
    executable(
      'test-tree-' + name,
      'test-' + name + '.c',
      link_with: figure_fixtures,
      dependencies: [figures_dep, support_dep],
    ),
    env: test_env,
    suite: 'figures',
    timeout: 180,
  )
endforeach
