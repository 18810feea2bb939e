/* The table of what the board view does with each shape of position. */
#include "widgets/board-view-private.h"

#include "engine/rules/editing.h"

#include <glib/gi18n-lib.h>

char *up_board_name_rectangle(const UpPosition *term) {
  UpExtent extent = up_position_extent(term);

  /* Translators: a game, and its board's rows and columns. */
  return g_strdup_printf(_("%s %u by %u"), _(term->ruleset->title), extent.rows, extent.columns);
}

static const UpBoardShape grid_shape = {
    .name = up_board_name_rectangle,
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
    .name = up_board_name_rectangle,
    .edit_preview = up_board_cake_edit_preview,
    .edit_press = up_board_cake_edit_press,
    .edit_drag = up_board_edit_drag,
    .edit_release = up_board_edit_release,
    .edit_anchor = up_board_edit_anchor,
    .play_preview = up_board_cake_play_preview,
    .play_press = up_board_play_click,
};

/* Forms and the slot for a new term, where a click does all. */
static const UpBoardShape clicked_shape = {
    .edit_preview = up_board_edit_preview,
    .edit_press = up_board_edit_press,
    .play_preview = up_board_play_preview,
    .play_press = up_board_play_press,
};

static const UpBoardShape *const shapes[UP_N_SHAPES] = {
    [UP_SHAPE_GRID] = &grid_shape,
    [UP_SHAPE_CAKE] = &cake_shape,
    [UP_SHAPE_FORM] = &clicked_shape,
    [UP_SHAPE_GRAPH] = &up_board_graph_shape,
    [UP_SHAPE_HEAPS] = &up_board_heaps_shape,
    [UP_SHAPE_QUEEN] = &up_board_queen_shape,
    [UP_SHAPE_BAR] = &up_board_bar_shape,
    [UP_SHAPE_POSET] = &up_board_poset_shape,
    [UP_SHAPE_SPROUTS] = &up_board_sprouts_shape,
    [UP_SHAPE_COUNT_DOWN] = &up_board_count_down_shape,
    [UP_SHAPE_TREE] = &up_board_tree_shape,
    [UP_SHAPE_PAWNS] = &up_board_pawns_shape,
    [UP_SHAPE_MONOID] = &up_board_monoid_shape,
    [UP_SHAPE_CHESS] = &up_board_chess_shape,
    [UP_SHAPE_ORDINAL_HEAPS] = &up_board_ordinal_heaps_shape,
    [UP_SHAPE_STAIRCASE] = &up_board_staircase_shape,
};

const UpBoardShape *up_board_shape_of(const UpPosition *term) {
  return shapes[term->ruleset->shape];
}

const UpBoardShape *up_board_shape_at(const UpBoardView *self, const UpPart *part) {
  bool in_term =
      part->kind != UP_PART_NONE && part->kind != UP_PART_ADD && part->term < self->sum->n_terms;

  return in_term ? up_board_shape_of(self->sum->terms[part->term]) : &clicked_shape;
}

gpointer up_board_state(const UpBoardView *self, UpShape shape) {
  return self->states[shape];
}

void up_board_make_states(UpBoardView *self) {
  for (guint i = 0; i < UP_N_SHAPES; i++)
    self->states[i] = g_malloc0(shapes[i]->state_size);
}

void up_board_clear_states(UpBoardView *self) {
  for (guint i = 0; i < UP_N_SHAPES; i++) {
    if (shapes[i]->clear_state != NULL)
      shapes[i]->clear_state(self);
    g_clear_pointer(&self->states[i], g_free);
  }
}

void up_board_tell_shapes(UpBoardView *self) {
  for (guint i = 0; i < UP_N_SHAPES; i++)
    if (shapes[i]->reset != NULL)
      shapes[i]->reset(self);
}

const UpFigure *up_board_locate_in(const UpBoardView *self, guint term, UpPoint *point) {
  UpPoint origin = {0};
  const UpFigure *board = up_sum_figure_board(self->figure, term, &origin);

  *point = (UpPoint){point->x - origin.x, point->y - origin.y};
  return board;
}

void up_board_add_shapes_marks(UpBoardView *self, UpAim aim, UpSumMarks *marks) {
  for (guint i = 0; i < UP_N_SHAPES; i++)
    if (shapes[i]->add_marks != NULL && marks->gesture == NULL)
      shapes[i]->add_marks(self, aim, marks);
}
