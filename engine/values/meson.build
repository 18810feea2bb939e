values_lib = static_library(
  'upstar-values',
  files(
    'analysis.c',
    'arithmetic.c',
    'canonical.c',
    'closed-form.c',
    'form.c',
    'measures.c',
    'naming.c',
    'number.c',
    'order.c',
    'simplicity.c',
    'store.c',
    'thermography.c',
  ),
  dependencies: [base_dep],
)

values_dep = declare_dependency(
  link_with: values_lib,
  dependencies: [base_dep],
)
