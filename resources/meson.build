resources = import('gnome').compile_resources(
  'upstar-resources',
  'upstar.gresource.xml',
  c_name: 'up_window',
)
