#include "widgets/figures/board.h"

bool up_board_has_move(const UpTermView *view, const UpMove *move) {
  return move != NULL && move->term == view->term && move->n_cells > 0;
}

const UpMove *up_board_last_move(const UpTermView *view) {
  const GPtrArray *played = view->played;
  const UpMove *last = played->len > 0 ? played->pdata[played->len - 1] : NULL;
  return up_board_has_move(view, last) ? last : NULL;
}

UpSide up_board_move_owner(const UpTermView *view, const UpMove *move) {
  const UpRuleset *game = view->position->ruleset->partizan;

  if (game == NULL || move->text == NULL)
    return move->side;
  if (g_str_has_prefix(move->text, "L.") || g_str_has_prefix(move->text, "R."))
    return *move->text == 'L' ? UP_LEFT : UP_RIGHT;

  g_autoptr(UpPosition) played = game->play(view->position, move->side, move->text);
  return played != NULL ? move->side : up_opponent(move->side);
}

gconstpointer up_board_gesture(const UpTermView *view) {
  const UpSumMarks *marks = view->marks;

  return marks->gesture != NULL && marks->gesture_term == view->term
             ? g_bytes_get_data(marks->gesture, NULL)
             : NULL;
}

bool up_board_has_part(const UpTermView *view, const UpPart *part, UpPartKind kind) {
  return part->kind == kind && part->term == view->term;
}

static bool differ_in_shot_alone(const UpMove *a, const UpMove *b) {
  return a->term == b->term && a->n_cells > 2 && b->n_cells > 2 && a->cells[0] == b->cells[0] &&
         a->cells[1] == b->cells[1];
}

void up_board_mark_moves(const UpTermView *view, const UpFigure *board, UpCanvas *canvas,
                         UpBoardMoveFunc mark) {
  const UpSumMarks *marks = view->marks;
  const UpMoveList *lists[] = {marks->legal[UP_LEFT], marks->legal[UP_RIGHT],
                               marks->winning[UP_LEFT], marks->winning[UP_RIGHT]};
  for (guint list = 0; list < G_N_ELEMENTS(lists); list++) {
    /* Along a line the longer moves come later, and their marks must not hide the shorter. */
    for (guint i = lists[list] != NULL ? lists[list]->moves->len : 0; i-- > 0;) {
      const UpMove *move = up_move_list_get(lists[list], i);
      bool wins = list >= G_N_ELEMENTS(marks->legal);
      bool repeated = i > 0 && view->position->ruleset->grid != NULL &&
                      differ_in_shot_alone(up_move_list_get(lists[list], i - 1), move);
      if (up_board_has_move(view, move) && (wins || !repeated))
        mark(board, canvas, move, wins);
    }
  }
}

void up_board_draw_sheet(UpCanvas *canvas, UpRect sheet) {
  up_canvas_rounded(canvas, up_rect_grow(sheet, -0.5), 4);
  up_canvas_paint(canvas, (UpStyle){UP_ROLE_CELL, UP_ROLE_RULE, .width = 0.3});
}

UpStyle up_side_style(UpSide side, double width) {
  return (UpStyle){.fill = side == UP_LEFT ? UP_ROLE_LEFT : UP_ROLE_RIGHT_PALE,
                   .stroke = up_side_role(side),
                   .width = width};
}

UpLabel *up_caption_new(const UpWorth *worth, guint show, bool equals, const UpTypeStyle *style,
                        UpRole *role) {
  bool hidden = show & UP_SHOW_HIDDEN;
  if (!hidden && worth != NULL && up_worth_is_known(worth)) {
    *role = UP_ROLE_INK;
    return up_label_new_worth(worth, equals, style);
  }
  *role = hidden ? UP_ROLE_ACCENT : UP_ROLE_MUTED;
  if (!hidden && !(show & UP_SHOW_PENDING))
    return NULL;

  UpMathsBuilder *builder = up_maths_builder_new();
  if (equals)
    up_maths_add_symbol(builder, UP_SYMBOL_EQUAL);
  if (hidden)
    up_maths_add_word(builder, "?");
  else
    up_maths_add_symbol(builder, UP_SYMBOL_ELLIPSIS);
  g_autoptr(UpMaths) maths = up_maths_builder_finish(builder);
  return up_label_new_maths(maths, style);
}
