games_sources = []
subdir('graph')

games_lib = static_library(
  'upstar-games',
  files(
    'amazons.c',
    'bitboard.c',
    'clobber.c',
    'domineering.c',
    'nim.c',
    'registry.c',
    'toads-and-frogs.c',
  ),
  games_sources,
  dependencies: [search_dep],
)

games_dep = declare_dependency(
  link_with: games_lib,
  dependencies: [search_dep],
)
