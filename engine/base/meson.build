base_lib = static_library(
  'upstar-base',
  files(
    'arena.c',
    'cache.c',
    'crew.c',
    'engine.c',
    'error.c',
    'memory.c',
    'table.c',
    'worker.c',
  ),
  dependencies: [root_dep, glib_dep, gmp_dep, math_dep, threads_dep],
)

base_dep = declare_dependency(
  link_with: base_lib,
  dependencies: [root_dep, glib_dep, gmp_dep, math_dep, threads_dep],
)
