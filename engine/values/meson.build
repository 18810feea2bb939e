values_lib = static_library(
  'upstar-values',
  files(
    'analysis.c',
    'arithmetic.c',
    'atomic-weight.c',
    'canonical.c',
    'classes.c',
    'closed-form.c',
    'days.c',
    'form.c',
    'heating.c',
    'incentives.c',
    'measures.c',
    'naming.c',
    'number.c',
    'order.c',
    'ordinal-sum.c',
    'simplicity.c',
    'store.c',
    'thermography.c',
    'uptimal.c',
  ),
  dependencies: [base_dep],
)

values_dep = declare_dependency(
  link_with: values_lib,
  dependencies: [base_dep],
)
