explain_sources += files()
