json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')

upstar_cli = executable(
  'upstar-cli',
  'chess-file.c',
  'cli.c',
  'eval.c',
  'export.c',
  'figure-options.c',
  'json.c',
  'list.c',
  'main.c',
  'options.c',
  'window-option.c',
  dependencies: [figures_dep, json_dep],
  install: true,
)
