rules_sources += files()
