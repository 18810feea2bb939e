explain_sources += files('amount.c', 'difference.c', 'move-table.c', 'weighing.c')
