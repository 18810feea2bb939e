# One library for each layer. Each depends on the one before it, and on nothing after it.
subdir('base')
subdir('values')
subdir('rules')
subdir('search')
subdir('games')
subdir('explain')
subdir('language')
subdir('document')
