eval_env = test_env
eval_env.set('UPSTAR_CLI', upstar_cli.full_path())

test(
  'eval',
  find_program('python3'),
  args: files('test_eval.py'),
  depends: upstar_cli,
  env: eval_env,
  suite: 'cli',
  timeout: 180,
)
