benchmark(
  'workloads',
  executable('measure', 'benchmark.c', dependencies: [language_dep, support_dep]),
  args: files('workloads.tsv'),
  timeout: 1200,
  verbose: true,
)
