engine_tests += {
  'moves-move-table': files('test-move-table.c'),
}
figure_tests += {
  'moves-exhibit': files('test-exhibit.c'),
}
