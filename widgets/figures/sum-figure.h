/* The figure of a sum: its boards side by side, with their values underneath.
 *
 * An UpSumView says what is shown, and fixes the layout. UpSumMarks lie on top, follow the pointer
 * and the keyboard, and move nothing. In both, zero means "none" for every field, and the figure
 * takes its own references or copies. Grid cells are UP_CELL_SIZE points wide. */
#pragma once

#include "engine/document/sum-block.h"
#include "widgets/figures/facts.h"
#include "widgets/figures/figure.h"
#include "widgets/figures/graph/sketch.h"

#define UP_CELL_SIZE 20.0

typedef enum {
  UP_SHOW_VALUES = 1 << 0,  /* each term's value; a lone term's gives way to UP_SHOW_TOTAL */
  UP_SHOW_TOTAL = 1 << 1,   /* "= value" */
  UP_SHOW_VERDICT = 1 << 2, /* who wins, in words */
  UP_SHOW_REGIONS = 1 << 3, /* on a grid of two or more regions: their tints and values */
  UP_SHOW_COORDINATES = 1 << 4,
  UP_SHOW_ADD_SLOT = 1 << 5,
  UP_SHOW_HANDLES = 1 << 6, /* for editing: grids' edges, and free places for counters and heaps */
  UP_SHOW_OPTIONS = 1 << 7, /* for play: a form is written out, and its options are parts */
  /* For a window: labels get fixed room, and shrink or fold to fit it, so that no value moves a
   * board; and a lone board is at the figure's centre. Without it, labels take what they need. */
  UP_SHOW_STEADY = 1 << 8,
  UP_SHOW_HIDDEN = 1 << 9,   /* each value is a boxed question mark, and there is no verdict */
  UP_SHOW_PENDING = 1 << 10, /* a value that is not known is an ellipsis, and not left out */
  UP_SHOW_NUMBERS = 1 << 11, /* above each of several terms, the number that its moves start with */
  UP_SHOW_CROPPED = 1 << 12, /* for a small picture: a chess board leaves out its empty sides */
} UpShowFlags;

/* What a block asks of its boards. */
typedef struct {
  guint overlays; /* of UpViewFlags */
  guint span;     /* this and the next are as in UpSumBlock */
  guint inside;

  /* For an unbounded board alone. Given a room, it is the whole figure, of that size, and shows
   * what the camera sees. Otherwise it shows the window, or its frame if it has none.
   * A board in space keeps to the camera's orbit there too, but for its zoom. */
  UpSize room;
  UpCamera camera;
  bool has_buttons;
  bool has_window;
  UpBox window;
} UpBoardLook;

static inline UpBoardLook up_block_look(const UpSumBlock *block) {
  return (UpBoardLook){up_sum_block_view(block), block->span, .inside = block->inside,
                       .camera = block->camera};
}

typedef struct {
  const UpSum *sum;
  guint show;    /* of UpShowFlags */
  double aspect; /* width over height of the room, to choose the rows; 0 for a page's width */

  /* The game that led to `sum`, which is its current position. Its last move is highlighted, its
   * tiles lie on the boards, and its heaps keep the room that they had at the start. */
  const UpPlay *play;

  UpTermFacts *const *terms; /* one for each term, NULL where not known; `total->terms` serves */
  const UpSumFacts *total;   /* only its worth and outcome are read */

  UpBoardLook look;
  GBytes *const *charts; /* one for each term, NULL where there is none: see board-kind.h */

  guint first_term; /* for a picture of some terms of the game: the one that `sum` starts at */

  /* From UpPosition to UpRect: with UP_SHOW_HANDLES, the least sheets for these drawings. It is
   * read only while the figure is made. */
  GHashTable *sheets;

  const UpAnnotations *annotations; /* those of `ply` are drawn */
  guint ply;
} UpSumView;

typedef struct {
  UpPart selected; /* UP_PART_TERM */
  UpPart focus;    /* the keyboard's place: any part */
  UpPart hover;    /* any part; a counter shows what a click would take or add */

  bool painting; /* a ghost of `paint`, an index of the ruleset's kinds, lies on a hovered cell */
  guint8 paint;

  const UpMove *ghost;   /* the move that a click would make */
  const UpMove *chosen;  /* a move being picked: its first `n_cells` cells, so far */
  const UpPart *targets; /* where it can go on */
  guint n_targets;

  UpGraphSketch sketch;
  UpFall fall;

  /* What is under way on one board, such as a drag, in a struct that its shape defines. */
  guint gesture_term;
  GBytes *gesture;

  const UpMoveList *legal[2]; /* by UpSide; a move's term says which board it is drawn on */
  const UpMoveList *winning[2];

  UpAnnotation draft; /* being drawn. With no second site, it is an arrow to `draft_end` */
  UpPoint draft_end;
} UpSumMarks;

UpFigure *up_sum_figure_new(const UpSumView *view);

/* Replaces the marks of a figure that up_sum_figure_new() made. Marks that name no part of it are
 * ignored. */
void up_sum_figure_set_marks(UpFigure *figure, const UpSumMarks *marks);

/* The figure of one board, borrowed, and where its corner lies. */
const UpFigure *up_sum_figure_board(const UpFigure *figure, guint term, UpPoint *origin);

/* What a mark on a part would name; or no site, if it cannot be marked. A typed value is marked
 * only within its board, if a point is given, so that the rest of its term is left for the menu. */
UpSite up_sum_figure_site(const UpFigure *figure, const UpPart *part, const UpPoint *point);

/* `term` is a graph. */
UpSheet up_sum_figure_sheet(const UpFigure *figure, guint term);

/* Bare boards for a gallery or a list of pages. Of a long sum it shows the first few. */
UpFigure *up_thumbnail_figure_new(const UpSum *sum, double aspect);

/* The same, with a board in space as an orbit shows it. */
UpFigure *up_orbit_thumbnail_figure_new(const UpSum *sum, const UpOrbit *orbit, double aspect);

/* One cell holding one of a grid ruleset's kinds, for a tool button. */
UpFigure *up_cell_figure_new(const UpRuleset *ruleset, guint8 kind);
