explain_sources += files('amount.c', 'move-table.c', 'weighing.c')
