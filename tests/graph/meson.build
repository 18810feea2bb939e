subdir('drawing')
