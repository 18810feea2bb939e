/* The edits that grids and cakes share, since both are rectangles of cells. */
#pragma once

#include "engine/rules/cake.h"
#include "engine/rules/grid.h"

typedef struct {
  guint rows;
  guint columns;
} UpExtent;

static inline bool up_is_rectangle(const UpPosition *position) {
  return position->ruleset->shape == UP_SHAPE_GRID || position->ruleset->shape == UP_SHAPE_CAKE;
}

static inline UpExtent up_rectangle_extent(const UpPosition *position) {
  if (position->ruleset->shape == UP_SHAPE_GRID)
    return (UpExtent){up_position_grid(position)->rows, up_position_grid(position)->columns};

  const guint *lengths = up_position_cake(position)->whole.length;
  return (UpExtent){lengths[UP_RIGHT], lengths[UP_LEFT]};
}

/* The most that each side can be. */
static inline UpExtent up_rectangle_limit(const UpRuleset *ruleset) {
  if (ruleset->shape == UP_SHAPE_CAKE)
    return (UpExtent){UP_LIMIT_CAKE_SIDE, UP_LIMIT_CAKE_SIDE};
  return (UpExtent){ruleset->grid->one_row ? 1 : UP_LIMIT_GRID_SIDE, UP_LIMIT_GRID_SIDE};
}

/* See up_grid_resize(). */
static inline UpPosition *up_rectangle_resize(const UpPosition *position, guint rows, guint columns,
                                              int row_shift, int column_shift, GError **error) {
  return (position->ruleset->shape == UP_SHAPE_GRID ? up_grid_resize : up_cake_resize)(
      position, rows, columns, row_shift, column_shift, error);
}

static inline UpPosition *up_rectangle_rotate(const UpPosition *position) {
  return (position->ruleset->shape == UP_SHAPE_GRID ? up_grid_rotate : up_cake_rotate)(position);
}
