project(
  'upstar',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=release'],
)

app_id = 'org.upstar.Upstar'
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
gmp_dep = dependency('gmp', include_type: 'system')
math_dep = cc.find_library('m', required: false)
threads_dep = dependency('threads')

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGETTEXT_PACKAGE="upstar"',
  '-DG_LOG_DOMAIN="Upstar"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  cc.get_supported_arguments(
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wvla',
    '-Wwrite-strings',
  ),
  language: 'c',
)

config = configuration_data()
config.set_quoted('UP_APP_ID', app_id)
config.set_quoted('UP_VERSION', meson.project_version())
config.set_quoted('UP_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

root_dep = declare_dependency(include_directories: include_directories('.'))

subdir('engine')
subdir('widgets/figures')
subdir('app/cli')
if get_option('window')
  subdir('resources')
  subdir('widgets')
  subdir('app')
endif
subdir('data')
subdir('po')
subdir('tests')
