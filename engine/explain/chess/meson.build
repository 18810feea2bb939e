explain_sources += files('countdown.c', 'ranking.c', 'survey.c')
