/* The games on graphs, in the gallery's order. */
#pragma once

/* clang-format off */
#define UP_GRAPH_GAMES(GAME) \
  GAME(up_hackenbush)        \
  GAME(up_col)               \
  GAME(up_col_graph)         \
  GAME(up_snort)             \
  GAME(up_snort_graph)
/* clang-format on */
