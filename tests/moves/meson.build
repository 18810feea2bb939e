test(
  'move-table',
  executable('test-move-table', 'test-move-table.c', dependencies: [language_dep, support_dep]),
  env: test_env,
  protocol: 'tap',
  suite: 'engine',
  timeout: 300,
)

test(
  'moves-exhibit',
  executable(
    'test-moves-exhibit',
    'test-exhibit.c',
    link_with: figure_fixtures,
    dependencies: [figures_dep, support_dep],
  ),
  env: test_env,
  suite: 'figures',
  timeout: 180,
)
