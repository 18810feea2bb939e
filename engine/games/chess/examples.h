/* The diagrams of Evans and Hamkins, "Transfinite game values in infinite chess", with what is
 * printed beside them. Each is also a named example, which holds its position and its plan. */
#pragma once

#include "engine/games/examples.h"

enum {
  UP_MOST_FIGURE_LINES = 5
};

typedef struct {
  const char *title; /* marked for gettext */
  const char *moves; /* for up_chess_line_read(), or the ruleset's `play_line` */
} UpChessFigureLine;

/* The texts of squares are for up_chess_read_boxes(). Each text but the name may be NULL. */
typedef struct {
  const char *name;       /* of its example */
  const char *claim;      /* the game value that the paper gives it, as an ordinal's text */
  const char *emphasised; /* squares */
  const char *areas;      /* boxes */
  const char *arrow;      /* two squares: its tail and its head */
  const char *missing;    /* for up_chess_read_men(): the men and gaps that its lines need */
  UpChessFigureLine lines[UP_MOST_FIGURE_LINES + 1]; /* up to one with no moves */
} UpChessFigure;

/* In the paper's order, up to an entry that has no name. */
const UpChessFigure *up_chess_figures(void);

/* NULL for the name of any other example. */
const UpChessFigure *up_chess_figure_find(const char *name);
