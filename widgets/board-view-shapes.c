/* The table of what the board view does with each shape of position. */
#include "widgets/board-view-private.h"

#include "engine/rules/rectangle.h"

#include <glib/gi18n-lib.h>

static char *name_rectangle(const UpPosition *term) {
  UpExtent extent = up_rectangle_extent(term);

  /* Translators: a game, and its board's rows and columns. */
  return g_strdup_printf(_("%s %u by %u"), _(term->ruleset->title), extent.rows, extent.columns);
}

static const UpBoardShape grid_shape = {
    .name = name_rectangle,
    .edit_preview = up_board_edit_preview,
    .edit_press = up_board_edit_press,
    .edit_drag = up_board_edit_drag,
    .edit_release = up_board_edit_release,
    .edit_anchor = up_board_edit_anchor,
    .play_preview = up_board_play_preview,
    .play_press = up_board_play_press,
    .play_drop = up_board_play_drop,
};

static const UpBoardShape cake_shape = {
    .name = name_rectangle,
    .edit_preview = up_board_cake_edit_preview,
    .edit_press = up_board_cake_edit_press,
    .edit_drag = up_board_edit_drag,
    .edit_release = up_board_edit_release,
    .edit_anchor = up_board_edit_anchor,
    .play_preview = up_board_cake_play_preview,
    .play_press = up_board_cake_play_press,
};

/* Heaps, forms and the slot for a new term, where a click does all. */
static const UpBoardShape clicked_shape = {
    .edit_preview = up_board_edit_preview,
    .edit_press = up_board_edit_press,
    .play_preview = up_board_play_preview,
    .play_press = up_board_play_press,
};

const UpBoardShape *up_board_shape_of(const UpPosition *term) {
  static const UpBoardShape *const shapes[] = {
      [UP_SHAPE_GRID] = &grid_shape,
      [UP_SHAPE_HEAPS] = &clicked_shape,
      [UP_SHAPE_CAKE] = &cake_shape,
      [UP_SHAPE_FORM] = &clicked_shape,
      [UP_SHAPE_GRAPH] = &up_board_graph_shape,
  };

  return shapes[term->ruleset->shape];
}

const UpBoardShape *up_board_shape_at(const UpBoardView *self, const UpPart *part) {
  bool in_term =
      part->kind != UP_PART_NONE && part->kind != UP_PART_ADD && part->term < self->sum->n_terms;

  return in_term ? up_board_shape_of(self->sum->terms[part->term]) : &clicked_shape;
}
