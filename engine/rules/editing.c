/* The editing tables of the shapes of this layer. */
#include "engine/rules/editing.h"

#include "engine/rules/cake.h"
#include "engine/rules/graph/graph.h"
#include "engine/rules/grid.h"

static UpExtent grid_extent(const UpPosition *position) {
  return (UpExtent){up_position_grid(position)->rows, up_position_grid(position)->columns};
}

static UpExtent grid_limit(const UpRuleset *ruleset) {
  return (UpExtent){ruleset->grid->one_row ? 1 : UP_LIMIT_GRID_SIDE, UP_LIMIT_GRID_SIDE};
}

const UpEditing up_grid_editing = {
    .extent = grid_extent,
    .limit = grid_limit,
    .resize = up_grid_resize,
    .rotate = up_grid_rotate,
};

static UpExtent cake_extent(const UpPosition *position) {
  const guint *lengths = up_position_cake(position)->whole.length;

  return (UpExtent){lengths[UP_RIGHT], lengths[UP_LEFT]};
}

static UpExtent cake_limit(const UpRuleset *ruleset G_GNUC_UNUSED) {
  return (UpExtent){UP_LIMIT_CAKE_SIDE, UP_LIMIT_CAKE_SIDE};
}

const UpEditing up_cake_editing = {
    .extent = cake_extent,
    .limit = cake_limit,
    .resize = up_cake_resize,
    .rotate = up_cake_rotate,
};

static bool graph_is_tidy(const UpPosition *position) {
  return up_position_graph(position)->is_arranged;
}

static bool graph_is_blank(const UpPosition *position) {
  return up_position_graph(position)->n_vertices == 0;
}

const UpEditing up_graph_editing = {
    .tidy = up_graph_arrange,
    .is_tidy = graph_is_tidy,
    .is_blank = graph_is_blank,
};

const UpEditing *up_editing_of(const UpPosition *position) {
  static const UpEditing none = {0};

  return position != NULL && position->ruleset->editing != NULL ? position->ruleset->editing
                                                                : &none;
}
