search_lib = static_library(
  'upstar-search',
  files(
    'choose.c',
    'cold-search.c',
    'outcome-search.c',
    'solve.c',
    'value-search.c',
  ),
  dependencies: [rules_dep],
)

search_dep = declare_dependency(
  link_with: search_lib,
  dependencies: [rules_dep],
)
