figure_sources += files(
  'chess-board.c',
  'diagram.c',
  'footer.c',
  'lens.c',
  'marks.c',
  'men.c',
  'motifs.c',
  'names.c',
  'plate.c',
  'rim.c',
)
