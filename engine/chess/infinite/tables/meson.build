chess_sources += files('bare-king.c', 'retrograde.c', 'rows.c', 'strategy.c', 'table.c', 'window.c')
