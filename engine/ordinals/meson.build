ordinals_lib = static_library(
  'upstar-ordinals',
  files(
    'arithmetic.c',
    'expression-reader.c',
    'expression.c',
    'finite-tree.c',
    'ordinal.c',
    'well-tree-edits.c',
    'well-tree-text.c',
    'well-tree.c',
  ),
  dependencies: [values_dep],
)

ordinals_dep = declare_dependency(
  link_with: ordinals_lib,
  dependencies: [values_dep],
)
