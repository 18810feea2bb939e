games_sources = files('bitboard.c', 'examples.c', 'registry.c')

# The list in games.h is a game's only registration: up_toads_and_frogs is in toads-and-frogs.c.
fs = import('fs')
foreach word : fs.read('games.h').split()
  source = word.startswith('GAME(up_') ? word.substring(8, -1).replace('_', '-') + '.c' : ''
  if fs.is_file(source)
    games_sources += files(source)
  endif
endforeach
subdir('graph')
subdir('chess')
subdir('chomp')
subdir('descent')
subdir('heaps')
subdir('impartial')
subdir('monoid')
subdir('ordinal-chomp')
subdir('pawns')
subdir('poset')
subdir('sprouts')
subdir('wythoff')

games_lib = static_library(
  'upstar-games',
  games_sources,
  dependencies: [chess_dep, math_dep],
)

games_dep = declare_dependency(
  link_with: games_lib,
  dependencies: [chess_dep, math_dep],
)
