support_lib = static_library(
  'test-support',
  files('plain.c', 'samples-impartial.c', 'samples.c', 'support.c'),
  dependencies: games_dep,
)
support_sources = []
support_link_args = []

if get_option('b_sanitize') == 'thread'
  support_sources += files('visible-locks.c')
  foreach name : [
    'g_mutex_lock',
    'g_mutex_unlock',
    'g_cond_wait',
    'g_cond_wait_until',
    'g_atomic_rc_box_release_full',
    'g_atomic_ref_count_dec',
  ]
    support_link_args += '-Wl,--wrap=' + name
  endforeach
endif

support_dep = declare_dependency(
  link_with: support_lib,
  sources: support_sources,
  link_args: support_link_args,
  dependencies: games_dep,
)
