document_fixtures = static_library(
  'document-fixtures',
  'fixtures.c',
  dependencies: [document_dep, support_dep],
)

foreach name : [
  'chess', 'figures', 'file', 'format', 'history', 'impartial', 'marks', 'play', 'properties',
]
  test(
    'document-' + name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: document_fixtures,
      dependencies: [document_dep, support_dep],
    ),
    env: test_env,
    protocol: 'tap',
    suite: 'engine',
    timeout: 120,
  )
endforeach
