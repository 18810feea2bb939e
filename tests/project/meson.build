project_python = find_program('python3')

foreach name : ['docs', 'layers', 'scripts', 'translations']
  test(name, project_python, args: files('test_' + name + '.py'), env: test_env, suite: 'project')
endforeach

if get_option('window')
  install_env = test_env
  install_env.set('UPSTAR_APP_ID', app_id)
  install_env.set('UPSTAR_BUILD_ROOT', meson.project_build_root())
  install_env.set('UPSTAR_BIN_DIR', get_option('prefix') / get_option('bindir'))
  install_env.set('UPSTAR_DATA_DIR', get_option('prefix') / get_option('datadir'))

  # Installing first builds whatever is out of date, so nothing else may run beside it.
  test(
    'install',
    project_python,
    args: files('test_install.py'),
    env: install_env,
    is_parallel: false,
    suite: 'project',
    timeout: 600,
  )
endif
