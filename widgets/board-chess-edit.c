/* Editing an unbounded chess board. A click places the tool's man, and a drag moves the view. */
#include "widgets/board-chess.h"

#include "engine/chess/infinite/edits.h"

/* A press on a square. Nothing changes until its release. */
struct UpChessEditor {
  bool is_pressed;
  UpCoord square;
};

static UpChessEditor *editor_of(const UpBoardView *self) {
  UpChessInput *input = up_board_chess_input(self);

  if (input->editor == NULL)
    input->editor = g_new0(UpChessEditor, 1);
  return input->editor;
}

void up_board_chess_edit_press(UpBoardView *self, UpAim aim) {
  UpChessEditor *editor = editor_of(self);

  editor->is_pressed = up_board_chess_aimed(self, aim, &editor->square);
  if (aim.part.kind == UP_PART_TOOL)
    self->host->choose_tool(up_board_chess_position(self)->ruleset, (guint8)aim.part.index,
                            self->host_data);
}

void up_board_chess_edit_drag(UpBoardView *self, UpPoint pixel G_GNUC_UNUSED, UpPoint offset) {
  if (editor_of(self)->is_pressed)
    up_board_chess_pan(self, offset);
}

void up_board_chess_edit_release(UpBoardView *self) {
  const UpChessEditor editor = *editor_of(self);
  const UpPosition *position = up_board_chess_position(self);
  const UpMan man = up_chess_tool_man(self->host->tool(position->ruleset, self->host_data));
  g_autoptr(GError) error = NULL;

  up_board_chess_edit_reset(self);
  if (!editor.is_pressed || up_board_chess_input(self)->motion.is_panning)
    return;

  g_autoptr(UpChess) chess =
      up_chess_put(up_board_chess(self), &(UpPlaced){editor.square, man}, 1, &error);
  g_autoptr(UpPosition) edited = chess != NULL ? up_chess_position_edited(position, chess) : NULL;
  if (edited != NULL)
    up_board_replace_term(self, self->scene.block->selected, edited);
  else
    self->host->refuse(error, self->host_data);
}

bool up_board_chess_edit_key(UpBoardView *self G_GNUC_UNUSED, guint key G_GNUC_UNUSED,
                             GdkModifierType state G_GNUC_UNUSED) {
  return false;
}

void up_board_chess_edit_marks(UpBoardView *self G_GNUC_UNUSED, UpChessGesture *gesture) {
  gesture->paint = up_chess_tool_man(gesture->tool);
}

void up_board_chess_edit_reset(UpBoardView *self) {
  editor_of(self)->is_pressed = false;
}

void up_board_chess_edit_clear(UpBoardView *self) {
  g_clear_pointer(&up_board_chess_input(self)->editor, g_free);
}
