/* The actions that edit an unbounded chess board. */
#include "app/window-private.h"

#include "engine/games/chess/editing.h"
#include "widgets/figures/infinite/chess-board.h"

#include <glib/gi18n-lib.h>

static UpBoxEditor *editor_of(const UpWindow *self) {
  return self->models.box_editor;
}

static const UpPosition *position_of(const UpWindow *self) {
  return up_workbench_selection(self->models.workbench);
}

void up_window_replace_chess(UpWindow *self, UpPosition *position) {
  const UpSumBlock *block = up_workbench_block(self->models.workbench);
  g_autoptr(UpPosition) taken = position;

  up_workbench_edit(self->models.workbench,
                    up_sum_block_replace_term(block, block->selected, taken), UP_CHANGE_STEP);
}

UP_ACTION(pass_turn) {
  const UpChess *chess = up_box_editor_board(editor_of(self));
  g_autoptr(UpChess) passed = up_chess_with_turn(chess, up_opponent(up_chess_turn(chess)));

  up_window_replace_chess(self, up_chess_position_edited(position_of(self), passed));
}

UP_ACTION(select_frame) {
  up_box_editor_select_all(editor_of(self));
}

UP_ACTION(deselect) {
  up_box_editor_cancel(editor_of(self));
}

UP_ACTION(frame_box) {
  up_window_replace_chess(
      self,
      up_chess_position_framed(position_of(self), up_box_editor_draft(editor_of(self))->selection));
  up_workbench_notice(self->models.workbench, _("The selection is now the frame"));
}

UP_ACTION(flip_files) {
  up_box_editor_turn_over(editor_of(self), &(UpCarry){.mirrors = {[0] = true}});
}

UP_ACTION(flip_ranks) {
  up_box_editor_turn_over(editor_of(self), &(UpCarry){.mirrors = {[1] = true}});
}

UP_ACTION(swap_colours) {
  up_box_editor_turn_over(editor_of(self), &(UpCarry){.swaps_colours = true});
}

UP_ACTION(fill_box) {
  up_box_editor_fill(editor_of(self));
}

UP_ACTION(delete_box) {
  up_box_editor_delete(editor_of(self));
}

UP_ACTION(repeat) {
  if (up_box_editor_has_selection(editor_of(self))) {
    up_box_editor_start_repeat(editor_of(self));
    return;
  }
  up_workbench_set_tool(self->models.workbench, position_of(self)->ruleset, UP_CHESS_SELECT_TOOL);
  up_workbench_notice(self->models.workbench, _("First drag a box round the pieces to repeat."));
}

UP_ACTION(finish_repeat) {
  up_box_editor_finish_repeat(editor_of(self));
}

UP_ACTION(end_patterns) {
  up_box_editor_end_patterns(editor_of(self));
}

UP_ACTION(end_motif) {
  up_box_editor_end_motif(editor_of(self), (guint)g_variant_get_int32(parameter));
}

UP_ACTION(copy_icn) {
  up_window_copy_chess(self, UP_FORMAT_ICN);
}

UP_ACTION(save_icn) {
  up_window_save_chess(self, UP_FORMAT_ICN);
}

UP_ACTION(save_fen) {
  up_window_save_chess(self, UP_FORMAT_FEN);
}

UP_ACTION(save_latex) {
  up_window_save_chess(self, UP_FORMAT_LATEX);
}

void up_window_add_chess_actions(UpWindow *self) {
  static const GActionEntry actions[] = {
      {.name = "pass-turn", .activate = pass_turn},
      {.name = "select-frame", .activate = select_frame},
      {.name = "deselect", .activate = deselect},
      {.name = "frame-box", .activate = frame_box},
      {.name = "flip-files", .activate = flip_files},
      {.name = "flip-ranks", .activate = flip_ranks},
      {.name = "swap-colours", .activate = swap_colours},
      {.name = "fill-box", .activate = fill_box},
      {.name = "delete-box", .activate = delete_box},
      {.name = "repeat", .activate = repeat},
      {.name = "finish-repeat", .activate = finish_repeat},
      {.name = "end-patterns", .activate = end_patterns},
      {.name = "end-motif", .activate = end_motif, .parameter_type = "i"},
      {.name = "copy-icn", .activate = copy_icn},
      {.name = "save-icn", .activate = save_icn},
      {.name = "save-fen", .activate = save_fen},
      {.name = "save-chessboard", .activate = save_latex},
  };

  g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
}

void up_window_update_chess_actions(UpWindow *self) {
  static const char *const of_board[] = {"pass-turn", "select-frame", "end-motif"};
  static const char *const of_box[] = {"frame-box", "flip-files", "flip-ranks",  "swap-colours",
                                       "fill-box",  "delete-box", "end-patterns"};
  static const char *const of_view[] = {"copy-icn", "save-icn", "save-fen", "save-chessboard"};
  const UpChessDraft *draft = up_box_editor_draft(editor_of(self));
  const bool has_board = up_box_editor_board(editor_of(self)) != NULL;
  const bool has_box = up_box_editor_has_selection(editor_of(self));

  for (guint i = 0; i < G_N_ELEMENTS(of_board); i++)
    up_window_enable(self, of_board[i], has_board);
  for (guint i = 0; i < G_N_ELEMENTS(of_box); i++)
    up_window_enable(self, of_box[i], has_box);
  for (guint i = 0; i < G_N_ELEMENTS(of_view); i++)
    up_window_enable(self, of_view[i], up_window_shows_chess(self));
  up_window_enable(self, "deselect", has_box || draft->pasted.chess != NULL);
  up_window_enable(self, "repeat",
                   has_board && !up_workbench_is_presenting(self->models.workbench));
  up_window_enable(self, "finish-repeat", draft->is_repeating);
}
