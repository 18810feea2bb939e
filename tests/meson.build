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
if get_option('window')
  subdir('window')
endif

# Each topic has its tests of the engine, the figures and the window together.
subdir('boards')
subdir('census')
subdir('graph')
subdir('heat')
subdir('moves')
subdir('operators')
subdir('reduction')
subdir('tree')
