/* Positions on a grid: how they are read, edited and played. A grid game supplies UpGridRules, and
 * gets the rest of its ruleset from grid-ruleset.h.
 *
 * A cell's index is row * columns + column, with row 0 at the top. A cell's name is its column's
 * letters and its row counted from the bottom, as in chess. Moves read a1, a1-a2, or a1-a3/c3.
 *
 * Where pieces leave the board, a move can end at an exit, which lies beyond an end of its row.
 * Exits are numbered after the cells, and hold nothing. Such a move reads a1-west or a1-east. */
#pragma once

#include "engine/rules/ruleset.h"

typedef enum {
  UP_LOOK_EMPTY,
  UP_LOOK_BLOCKED,
  UP_LOOK_STONE,
  UP_LOOK_QUEEN,
  UP_LOOK_TOAD, /* faces right */
  UP_LOOK_FROG, /* faces left */
  UP_LOOK_DOMINO,
  UP_LOOK_JUMPER,   /* a skier in the air: Left's faces right, and Right's left */
  UP_LOOK_SLIPPER,  /* one on the snow */
  UP_LOOK_RESERVED, /* an empty cell that only its owner may use */
  /* These belong to neither player. */
  UP_LOOK_NEUTRAL_STONE,
  UP_LOOK_NEUTRAL_DOMINO,
} UpLook;

/* What a cell can hold. A grid stores indices into its game's array of these. */
typedef struct {
  char letter;         /* in the text form */
  const char *aliases; /* other characters that are read as it, in UTF-8 */
  const char *title;   /* marked for gettext */
  UpLook look;
  UpSide owner; /* of a piece */
} UpCellKind;

enum {
  UP_CELL_EMPTY = 0, /* the first kind of every game */
  UP_GRID_MOST_KINDS = 16,
};

typedef struct {
  guint rows;
  guint columns;
  guint8 *cells;
} UpGrid;

typedef enum {
  UP_MOVES_COVER,  /* a move lays one tile over its cells */
  UP_MOVES_SLIDE,  /* a piece goes from the first cell to the second, and shoots at any third */
  UP_MOVES_PLACE,  /* a piece is put on the one cell */
  UP_MOVES_SPLIT,  /* the piece on the one cell spreads to others */
  UP_MOVES_TOPPLE, /* the piece on the first cell falls towards the exit that is the second */
} UpMoveStyle;

/* The cells that a player points at. The move writes kinds[i] to cells[i], in order. */
typedef struct {
  guint n_cells;
  guint cells[UP_MOVE_MAX_CELLS];
  guint8 kinds[UP_MOVE_MAX_CELLS];
} UpGridMove;

typedef void (*UpGridMoveFunc)(const UpGridMove *move, gpointer data);

/* A change to a whole grid. Its steps apply in the order of the flags. */
typedef enum {
  UP_GRID_TRANSPOSE = 1 << 0,
  UP_GRID_MIRROR = 1 << 1,      /* left to right */
  UP_GRID_FLIP = 1 << 2,        /* top to bottom */
  UP_GRID_SWAP_OWNERS = 1 << 3, /* each piece becomes the other player's */
} UpGridTransform;

struct UpGridRules {
  const UpCellKind *kinds;
  guint n_kinds;
  guint8 first_tool; /* the kind that a click paints until the user picks another */
  guint8 filler;     /* the kind that takes a cell out of play */
  UpMoveStyle style;
  bool one_row;
  bool exits;        /* moves can end at them */
  bool sized;        /* Name(rows, columns) is the empty board */
  guint8 negation;   /* the UpGridTransform that swaps the players' roles */
  guint8 symmetries; /* those of TRANSPOSE, MIRROR and FLIP that each keep the value */

  /* The plain moves whose first cell is `cell`. */
  void (*moves_from)(const UpGrid *grid, UpSide side, guint cell, UpGridMoveFunc emit,
                     gpointer data);

  /* Optional: makes a move's other changes, such as its captures, before its own cells are written.
   */
  void (*side_effects)(UpGrid *grid, UpSide side, const UpGridMove *move);

  /* Optional: fails, saying why, if the rules forbid this position. It is then neither read nor
   * reached by an edit, so no other hook ever sees it. */
  bool (*check)(const UpGrid *grid, GError **error);

  /* The rest is optional, and changes no answer. */

  /* Numbers the cells of each independent region from 1, and cells that can never matter 0. Returns
   * the highest number. A region is cropped, with `filler` in the cells of others. */
  guint (*label_regions)(const UpGrid *grid, guint16 *labels);

  /* Appends a cropped region to `parts` in a faster or closed form, or returns false. */
  bool (*pack)(const UpGrid *region, UpParts *parts);
};

/* An independent part of a grid position, in which someone can move. */
typedef struct {
  UpPosition *position; /* the region alone, cropped */
  GArray *cells;        /* of guint: its cells in the whole grid, rising */
} UpRegion;

static inline guint up_grid_n_cells(const UpGrid *grid) {
  return grid->rows * grid->columns;
}

/* The exit at one end of the row that a cell is in. */
static inline guint up_grid_exit(const UpGrid *grid, guint cell, bool east) {
  return up_grid_n_cells(grid) + cell / grid->columns * 2 + east;
}

static inline bool up_grid_is_exit(const UpGrid *grid, guint cell) {
  return cell >= up_grid_n_cells(grid);
}

static inline guint up_grid_exit_row(const UpGrid *grid, guint exit) {
  return (exit - up_grid_n_cells(grid)) / 2;
}

static inline bool up_grid_exit_is_east(const UpGrid *grid, guint exit) {
  return (exit - up_grid_n_cells(grid)) % 2 == 1;
}

/* `position` has UP_SHAPE_GRID in all of these. Edits return new positions. */

const UpGrid *up_position_grid(const UpPosition *position);

/* Fails if the rules forbid the result. */
UpPosition *up_grid_paint(const UpPosition *position, guint cell, guint8 kind, GError **error);

/* The old cell (0, 0) lands at (row_shift, column_shift), which may be negative. New cells are
 * empty. Fails beyond the limits, for a second row in a game of one row, and if the rules forbid
 * the result. */
UpPosition *up_grid_resize(const UpPosition *position, guint rows, guint columns, int row_shift,
                           int column_shift, GError **error);

/* A quarter turn clockwise, or a half turn for a game of one row. The value may change. */
UpPosition *up_grid_rotate(const UpPosition *position);

/* The moves whose first cell is `cell`. */
void up_grid_list_moves_from(const UpPosition *position, UpSide side, guint cell, UpMoveList *list);

/* Of UpRegion, in the order of their first cells. The position's value is the sum of theirs. */
GPtrArray *up_grid_regions(const UpPosition *position);

char *up_grid_column_name(guint column);
char *up_grid_cell_name(const UpGrid *grid, guint cell);
