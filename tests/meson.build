test_env = environment(
  {
    'G_DEBUG': 'fatal-warnings',
    'G_SLICE': 'always-malloc',
    'G_TEST_SRCDIR': meson.current_source_dir(),
    'LC_ALL': 'C.UTF-8',
  },
)

subdir('support')
subdir('engine')
subdir('language')
subdir('document')
subdir('figures')
subdir('cli')
subdir('project')
subdir('benchmark')

# Each topic has its tests of the engine, the figures and the window together.
engine_tests = {}
figure_tests = {}
window_tests = {}
subdir('boards')
subdir('census')
subdir('chess')
subdir('chess-board')
subdir('chess-climb')
subdir('chess-editor')
subdir('chess-mate')
subdir('chess-notation')
subdir('chess-panels')
subdir('chess-plans')
subdir('chess-rules')
subdir('chess-space')
subdir('chess-trees')
subdir('chess-values')
subdir('climbing')
subdir('graph')
subdir('heat')
subdir('layers')
subdir('monoid-board')
subdir('monoid-solver')
subdir('monoids')
subdir('moves')
subdir('operators')
subdir('ordinal-games')
subdir('ordinals')
subdir('pawns')
subdir('reduction')
subdir('tree')
subdir('impartial')

foreach name, sources : engine_tests
  program = executable('test-' + name, sources, dependencies: [language_dep, support_dep, math_dep])
  test(name, program, env: test_env, protocol: 'tap', suite: 'engine', timeout: 300)
endforeach

foreach name, sources : figure_tests
  program = executable(
    'test-' + name,
    sources,
    link_with: figure_fixtures,
    dependencies: [figures_dep, support_dep, math_dep],
  )
  test(name, program, env: test_env, suite: 'figures', timeout: 300)
endforeach

if get_option('window')
  subdir('window')
endif
