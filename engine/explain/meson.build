explain_sources = files('catalogue.c', 'difference.c', 'stand-ins.c', 'valuer.c')
subdir('census')
subdir('chess')
subdir('heat')
subdir('moves')
subdir('reduction')
subdir('tree')
subdir('grundy')
subdir('strategy')

explain_lib = static_library('upstar-explain', explain_sources, dependencies: [games_dep])

explain_dep = declare_dependency(link_with: explain_lib, dependencies: [games_dep])
