chess_sources = files(
  'fen.c',
  'latex.c',
  'lichess.c',
  'man-list.c',
  'man.c',
  'notation.c',
  'orthodox.c',
  'pgn.c',
  'san.c',
  'setup.c',
  'text.c',
)
subdir('infinite')

chess_lib = static_library('upstar-chess', chess_sources, dependencies: [search_dep])

chess_dep = declare_dependency(link_with: chess_lib, dependencies: [search_dep])
