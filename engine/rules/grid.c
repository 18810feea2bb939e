/* Grid positions and their edits. */

#include "engine/rules/grid-ruleset.h"

#include <glib/gi18n-lib.h>

typedef struct {
  UpPosition head;
  UpGrid grid;
  guint8 cells[];
} GridPosition;

const UpStep up_steps[UP_N_KING_STEPS] = {{-1, 0},  {0, -1}, {0, 1},  {1, 0},
                                          {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

UpPosition *up_grid_position_new(const UpRuleset *ruleset, const UpGrid *grid) {
  const guint n_cells = up_grid_n_cells(grid);
  GridPosition *position = up_position_alloc(ruleset, sizeof *position + n_cells);

  position->grid.cells = position->cells;
  if (n_cells > 0) {
    position->grid.rows = grid->rows;
    position->grid.columns = grid->columns;
    memcpy(position->cells, grid->cells, n_cells);
  }
  return &position->head;
}

UpPosition *up_grid_position_try(const UpRuleset *ruleset, const UpGrid *grid, GError **error) {
  const UpGridRules *rules = ruleset->grid;

  return rules->check == NULL || rules->check(grid, error) ? up_grid_position_new(ruleset, grid)
                                                           : NULL;
}

const UpGrid *up_position_grid(const UpPosition *position) {
  g_assert(position->ruleset->shape == UP_SHAPE_GRID);
  return &((const GridPosition *)position)->grid;
}

bool up_grid_check_size(const UpGridRules *rules, guint64 rows, guint64 columns, GError **error) {
  if (rows > UP_LIMIT_GRID_SIDE || columns > UP_LIMIT_GRID_SIDE) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("the board is beyond the limit of %d cells on a side"), UP_LIMIT_GRID_SIDE);
    return false;
  }
  if (rows * columns > UP_LIMIT_GRID_CELLS) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("a board of %u by %u is beyond the limit of %d cells"), (guint)rows,
                (guint)columns, UP_LIMIT_GRID_CELLS);
    return false;
  }
  if (rules->one_row && rows > 1) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("this game is played on one row; add positions for more"));
    return false;
  }
  return true;
}

UpPosition *up_grid_paint(const UpPosition *position, guint cell, guint8 kind, GError **error) {
  const UpGrid *old = up_position_grid(position);
  guint8 cells[UP_LIMIT_GRID_CELLS];

  g_assert(cell < up_grid_n_cells(old));
  g_assert(kind < position->ruleset->grid->n_kinds);
  memcpy(cells, old->cells, up_grid_n_cells(old));
  cells[cell] = kind;
  return up_grid_position_try(position->ruleset, &(UpGrid){old->rows, old->columns, cells}, error);
}

UpPosition *up_grid_resize(const UpPosition *position, guint rows, guint columns, int row_shift,
                           int column_shift, GError **error) {
  const UpGrid *old = up_position_grid(position);
  guint8 cells[UP_LIMIT_GRID_CELLS] = {UP_CELL_EMPTY};

  if (!up_grid_check_size(position->ruleset->grid, rows, columns, error))
    return NULL;
  for (guint cell = 0; cell < up_grid_n_cells(old); cell++) {
    const guint row = cell / old->columns + (guint)row_shift;
    const guint column = cell % old->columns + (guint)column_shift;

    if (row < rows && column < columns)
      cells[row * columns + column] = old->cells[cell];
  }
  return up_grid_position_try(position->ruleset, &(UpGrid){rows, columns, cells}, error);
}

static bool has_owner(const UpCellKind *kind) {
  switch (kind->look) {
  case UP_LOOK_STONE:
  case UP_LOOK_QUEEN:
  case UP_LOOK_TOAD:
  case UP_LOOK_FROG:
  case UP_LOOK_DOMINO:
  case UP_LOOK_JUMPER:
  case UP_LOOK_SLIPPER:
  case UP_LOOK_RESERVED:
    return true;
  case UP_LOOK_EMPTY:
  case UP_LOOK_BLOCKED:
  case UP_LOOK_NEUTRAL_STONE:
  case UP_LOOK_NEUTRAL_DOMINO:
    break;
  }
  return false;
}

/* The other player's piece that looks the same, or else any of that player's. */
static guint8 counterpart(const UpGridRules *rules, guint8 kind) {
  const UpCellKind *own = &rules->kinds[kind];
  guint8 found = kind;

  for (guint other = 0; has_owner(own) && other < rules->n_kinds; other++)
    if (has_owner(&rules->kinds[other]) && rules->kinds[other].owner != own->owner &&
        (found == kind || rules->kinds[other].look == own->look))
      found = (guint8)other;
  return found;
}

void up_grid_transform(const UpGridRules *rules, const UpGrid *grid, guint transform,
                       UpGrid *image) {
  const bool transposed = (transform & UP_GRID_TRANSPOSE) != 0;
  guint8 kinds[UP_GRID_MOST_KINDS];

  for (guint kind = 0; kind < rules->n_kinds; kind++)
    kinds[kind] = transform & UP_GRID_SWAP_OWNERS ? counterpart(rules, (guint8)kind) : (guint8)kind;

  image->rows = transposed ? grid->columns : grid->rows;
  image->columns = transposed ? grid->rows : grid->columns;
  for (guint row = 0; row < image->rows; row++)
    for (guint column = 0; column < image->columns; column++) {
      const guint r = transform & UP_GRID_FLIP ? image->rows - 1 - row : row;
      const guint c = transform & UP_GRID_MIRROR ? image->columns - 1 - column : column;

      image->cells[row * image->columns + column] =
          kinds[grid->cells[transposed ? c * grid->columns + r : r * grid->columns + c]];
    }
}

static UpPosition *transformed(const UpPosition *position, guint transform) {
  guint8 cells[UP_LIMIT_GRID_CELLS];
  UpGrid image = {.cells = cells};

  up_grid_transform(position->ruleset->grid, up_position_grid(position), transform, &image);
  return up_grid_position_new(position->ruleset, &image);
}

UpPosition *up_grid_rotate(const UpPosition *position) {
  return transformed(position, position->ruleset->grid->one_row
                                   ? UP_GRID_MIRROR
                                   : UP_GRID_TRANSPOSE | UP_GRID_MIRROR);
}

UpPosition *up_grid_negate(const UpPosition *position) {
  return transformed(position, position->ruleset->grid->negation);
}
