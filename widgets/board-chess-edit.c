/* The pointer and the keys on an unbounded chess board in Edit mode. Single squares are edited
 * here, and the host edits whole boxes. */
#include "widgets/board-chess.h"

#include "engine/chess/infinite/edits.h"

#include <math.h>

enum {
  MOST_GHOSTS = 20000, /* a box with more men is carried as an outline */
  LONGEST_STROKE = 4096,
};

typedef enum {
  DRAG_NONE,
  DRAG_PAN,
  DRAG_PAINT,
  DRAG_FROM_PALETTE,
  DRAG_MAN,
  DRAG_SELECT,
  DRAG_BOX,
} Drag;

struct UpChessEditor {
  Drag drag;
  bool has_moved;
  bool is_on_board;
  UpCoord start;
  UpCoord end;
  UpPoint pixel;
  UpMan man;        /* that is painted or carried */
  bool is_painting; /* the sum on view is changing by this very drag */
  UpChess *ghost;   /* the men of the box that is carried; NULL if they are too many */
  UpChessClip ghosted;
};

static UpChessEditor *editor_of(const UpBoardView *self) {
  UpChessInput *input = up_board_chess_input(self);

  if (input->editor == NULL)
    input->editor = g_new0(UpChessEditor, 1);
  return input->editor;
}

static const UpChessDraft *draft_of(const UpBoardView *self) {
  return self->scene.draft;
}

static guint tool_of(const UpBoardView *self) {
  return self->host->tool(up_board_chess_position(self)->ruleset, self->host_data);
}

static void choose_tool(UpBoardView *self, guint tool) {
  self->host->choose_tool(up_board_chess_position(self)->ruleset, (guint8)tool, self->host_data);
}

static void select_box(UpBoardView *self, UpBox box) {
  self->host->select_box(box, self->host_data);
}

static void drop_box(UpBoardView *self, UpCoord to) {
  self->host->drop_box(to, self->host_data);
}

/* Single squares */

static bool changes_any(const UpChess *chess, const UpPlaced *men, guint n_men) {
  for (guint i = 0; i < n_men; i++)
    if (!up_man_equal(up_chess_at(chess, men[i].square), men[i].man))
      return true;
  return false;
}

/* False if it was refused. */
static bool put(UpBoardView *self, const UpPlaced *men, guint n_men) {
  if (!changes_any(up_board_chess(self), men, n_men))
    return true;

  g_autoptr(GError) error = NULL;
  g_autoptr(UpChess) chess = up_chess_put(up_board_chess(self), men, n_men, &error);
  if (chess == NULL) {
    self->host->refuse(error, self->host_data);
    return false;
  }

  g_autoptr(UpPosition) edited = up_chess_position_edited(up_board_chess_position(self), chess);
  up_board_replace_term(self, self->scene.block->selected, edited);
  return true;
}

/* A click places the tool's man, except that it takes the same man away. The hand selects a man. */
static void click(UpBoardView *self, UpCoord square) {
  const guint tool = tool_of(self);
  const UpMan man = up_chess_tool_man(tool);
  const UpMan there = up_chess_at(up_board_chess(self), square);
  const bool selects =
      tool == UP_CHESS_SELECT_TOOL || (tool == UP_CHESS_HAND && there.kind != UP_NO_MAN);

  select_box(self, selects ? (UpBox){square, square} : UP_EMPTY_BOX);
  if (tool != UP_CHESS_SELECT_TOOL && tool != UP_CHESS_HAND)
    put(self, &(UpPlaced){square, up_man_equal(there, man) ? (UpMan){0} : man}, 1);
}

static void end_drag(UpBoardView *self) {
  UpChessEditor *editor = editor_of(self);
  const bool is_grouped = editor->drag == DRAG_PAINT;

  editor->drag = DRAG_NONE;
  if (is_grouped)
    self->host->group(false, self->host_data);
}

/* Paints every square of a line, since a quick pointer skips some. */
static void paint(UpBoardView *self, UpCoord from, UpCoord to) {
  UpChessEditor *editor = editor_of(self);
  const guint64 length = up_coord_distance(from, to);
  const guint steps = length <= LONGEST_STROKE ? (guint)length : 0;
  const UpCoord back = up_coord_subtract(from, to);
  g_autofree UpPlaced *men = g_new(UpPlaced, steps + 1);

  for (guint i = 0; i <= steps; i++) {
    const double part = (double)i / MAX(steps, 1);
    const UpCoord offset = {llround(part * (double)back.x), llround(part * (double)back.y), 0};

    men[i] = (UpPlaced){up_coord_add(to, offset), editor->man};
  }
  editor->is_painting = true;
  if (!put(self, men, steps + 1))
    end_drag(self);
  editor->is_painting = false;
}

/* The pointer */

static Drag drag_from(const UpBoardView *self, UpAim aim, UpCoord square) {
  const UpChessDraft *draft = draft_of(self);
  const guint tool = tool_of(self);

  if (draft->is_repeating || draft->pasted.chess != NULL ||
      (aim.part.kind != UP_PART_COORD && up_board_is_in_space(self)))
    return DRAG_PAN;
  if (!aim.shifted && up_box_contains(&draft->selection, square))
    return DRAG_BOX;
  if (aim.shifted || tool == UP_CHESS_SELECT_TOOL)
    return DRAG_SELECT;
  /* The squares are too small to aim at. */
  if (aim.part.kind != UP_PART_COORD)
    return DRAG_PAN;
  if (tool != UP_CHESS_ERASER && up_chess_at(up_board_chess(self), square).kind != UP_NO_MAN)
    return DRAG_MAN;
  if (tool == UP_CHESS_HAND)
    return DRAG_PAN;
  return up_chess_tool_man(tool).kind == UP_KING ? DRAG_FROM_PALETTE : DRAG_PAINT;
}

static void press_square(UpBoardView *self, UpAim aim, UpCoord square) {
  UpChessEditor *editor = editor_of(self);
  const Drag drag = drag_from(self, aim, square);

  if (drag != DRAG_PAN && drag != DRAG_BOX)
    select_box(self, UP_EMPTY_BOX);
  editor->drag = drag;
  editor->is_on_board = true;
  editor->start = editor->end = square;
  editor->man = drag == DRAG_MAN ? up_chess_at(up_board_chess(self), square)
                                 : up_chess_tool_man(tool_of(self));
  if (drag == DRAG_PAINT) {
    self->host->group(true, self->host_data);
    paint(self, square, square);
  }
}

void up_board_chess_edit_press(UpBoardView *self, UpAim aim) {
  UpChessEditor *editor = editor_of(self);
  UpCoord square;

  editor->has_moved = editor->is_on_board = false;
  if (aim.part.kind == UP_PART_TOOL) {
    choose_tool(self, aim.part.index);
    editor->man = up_chess_tool_man(aim.part.index);
    editor->drag = editor->man.kind != UP_NO_MAN ? DRAG_FROM_PALETTE : DRAG_NONE;
  } else if (up_board_chess_aimed(self, aim, &square)) {
    press_square(self, aim, square);
  }
}

void up_board_chess_edit_drag(UpBoardView *self, UpPoint pixel, UpPoint offset) {
  UpChessEditor *editor = editor_of(self);
  const UpCoord last = editor->end;

  editor->has_moved |= hypot(offset.x, offset.y) >= UP_LEAST_DRAG_PIXELS;
  if (editor->drag == DRAG_NONE || !editor->has_moved)
    return;
  editor->pixel = pixel;
  editor->is_on_board = up_board_chess_square_at(self, pixel, &editor->end);
  if (editor->drag == DRAG_PAN)
    up_board_chess_pan(self, offset);
  else if (editor->drag == DRAG_PAINT && editor->is_on_board)
    paint(self, last, editor->end);
  else if (editor->drag == DRAG_PAINT)
    editor->end = last;
  up_board_update_marks(self);
}

/* Where the selection's lowest corner has been dragged. */
static UpCoord dragged_corner(const UpBoardView *self) {
  const UpChessEditor *editor = editor_of(self);

  return up_coord_add(draft_of(self)->selection.low, up_coord_subtract(editor->end, editor->start));
}

/* A man who is dropped off the squares leaves the board. */
static void drop_man(UpBoardView *self) {
  const UpChessEditor *editor = editor_of(self);
  const UpPlaced changes[] = {{.square = editor->start}, {editor->end, editor->man}};

  if (!editor->is_on_board || !up_coord_equal(editor->start, editor->end))
    put(self, changes, editor->is_on_board ? 2 : 1);
}

void up_board_chess_edit_release(UpBoardView *self) {
  const UpChessEditor *editor = editor_of(self);
  const Drag drag = editor->drag;

  end_drag(self);
  if (drag == DRAG_SELECT) {
    select_box(self, up_box_between(editor->start, editor->end));
  } else if (drag == DRAG_PAN && !editor->has_moved && draft_of(self)->pasted.chess != NULL) {
    drop_box(self, editor->start);
  } else if (drag == DRAG_PAN && !editor->has_moved && !draft_of(self)->is_repeating) {
    select_box(self, UP_EMPTY_BOX);
  } else if (drag == DRAG_FROM_PALETTE && editor->is_on_board) {
    put(self, &(UpPlaced){editor->end, editor->man}, 1);
  } else if ((drag == DRAG_MAN || drag == DRAG_BOX) && !editor->has_moved) {
    click(self, editor->start);
  } else if (drag == DRAG_MAN) {
    drop_man(self);
  } else if (drag == DRAG_BOX && !up_coord_equal(editor->start, editor->end)) {
    drop_box(self, dragged_corner(self));
  }
}

/* The keyboard */

static bool focused_square(const UpBoardView *self, UpCoord *square) {
  return self->focus.kind == UP_PART_COORD &&
         up_chess_board_square(up_board_chess_figure(self), &self->focus, square);
}

static gint64 far_side(gint64 low, gint64 high, gint64 near) {
  return near == low ? high : low;
}

/* The keyboard's place is one corner of the selection, and the opposite corner stays. */
static void stretch_selection(UpBoardView *self, UpCoord step) {
  const UpBox box = draft_of(self)->selection;
  UpCoord corner = box.high;
  const bool has_focus = focused_square(self, &corner);

  if (!has_focus && up_box_is_empty(box)) {
    up_board_show_focus(self);
    return;
  }

  const UpCoord still = up_box_is_empty(box)
                            ? corner
                            : (UpCoord){far_side(box.low.x, box.high.x, corner.x),
                                        far_side(box.low.y, box.high.y, corner.y), box.low.z};
  if (!up_box_is_empty(box))
    corner = (UpCoord){far_side(box.low.x, box.high.x, still.x),
                       far_side(box.low.y, box.high.y, still.y), box.low.z};
  corner = up_coord_add(corner, step);
  if (!up_coord_check(corner, NULL))
    return;
  select_box(self, up_box_between(still, corner));
  up_board_chess_focus(self, corner);
}

/* It is only carried, so that it takes off no man on its way. */
static void lift_selection(UpBoardView *self, UpCoord step) {
  const UpCoord place = up_coord_add(draft_of(self)->selection.low, step);

  if (!up_coord_check(place, NULL))
    return;
  self->host->lift_box(self->host_data);
  up_board_chess_focus(self, place);
}

static bool arrow_key(UpBoardView *self, UpCoord step, bool is_shifted) {
  const UpChessDraft *draft = draft_of(self);

  if (draft->is_repeating || draft->pasted.chess != NULL)
    return false;
  if (is_shifted)
    stretch_selection(self, step);
  else if (!up_box_is_empty(draft->selection))
    lift_selection(self, step);
  else
    return false;
  return true;
}

/* Men have the letters of a FEN. */
static bool tool_key(UpBoardView *self, guint key) {
  const UpMan man = key < 0x80 ? up_man_of_letter((char)key) : (UpMan){0};
  guint tool = key == GDK_KEY_e   ? UP_CHESS_ERASER
               : key == GDK_KEY_s ? UP_CHESS_SELECT_TOOL
                                  : UP_CHESS_HAND;

  if (tool == UP_CHESS_HAND && key != GDK_KEY_d && man.kind == UP_NO_MAN)
    return false;
  while (!up_man_equal(up_chess_tool_man(tool), man))
    tool++;
  choose_tool(self, tool);
  return true;
}

bool up_board_chess_edit_key(UpBoardView *self, guint key, GdkModifierType state) {
  const UpCoord step = up_board_chess_step(self, up_board_key_direction(key));
  UpPlaced erased = {0};

  if ((state & ~GDK_SHIFT_MASK) != 0 || editor_of(self)->drag != DRAG_NONE)
    return false;
  if (step.x != 0 || step.y != 0)
    return arrow_key(self, step, state != 0);
  if (key != GDK_KEY_Delete && key != GDK_KEY_BackSpace)
    return tool_key(self, key);
  if (self->keyboard && focused_square(self, &erased.square))
    put(self, &erased, 1);
  up_board_show_focus(self);
  return true;
}

/* What is shown */

static void forget_ghost(UpChessEditor *editor) {
  g_clear_pointer(&editor->ghost, up_chess_unref);
  g_clear_pointer(&editor->ghosted.chess, up_chess_unref);
}

/* It is kept for as long as the same box is carried. */
static const UpChess *ghost_of(UpChessEditor *editor, const UpChess *chess, UpBox box) {
  if (editor->ghosted.chess != chess || !up_box_equal(editor->ghosted.box, box)) {
    g_autoptr(GArray) men = up_chess_men_in(chess, box, MOST_GHOSTS, NULL);

    forget_ghost(editor);
    editor->ghosted = (UpChessClip){up_chess_ref(chess), box};
    editor->ghost = men != NULL ? up_chess_cut_off(chess, box, NULL) : NULL;
  }
  return editor->ghost;
}

static void show_carried(UpBoardView *self, const UpChess *chess, UpBox box, UpCoord to,
                         UpChessGesture *gesture) {
  gesture->ghost = ghost_of(editor_of(self), chess, box);
  gesture->ghost_offset = up_coord_subtract(to, box.low);
  gesture->ghost_box = up_box_carried(box, &(UpCarry){.to = to});
}

static void show_drag(UpBoardView *self, UpChessGesture *gesture) {
  const UpChessEditor *editor = editor_of(self);

  if (editor->drag == DRAG_SELECT) {
    gesture->selection = up_box_between(editor->start, editor->end);
  } else if (editor->drag == DRAG_BOX && editor->has_moved) {
    show_carried(self, up_board_chess(self), gesture->selection, dragged_corner(self), gesture);
  } else if ((editor->drag == DRAG_MAN || editor->drag == DRAG_FROM_PALETTE) && editor->has_moved) {
    gesture->held = editor->man;
    gesture->at = up_board_chess_point(self, editor->pixel);
    gesture->has_origin = editor->drag == DRAG_MAN;
    gesture->origin = editor->start;
    gesture->has_hover = editor->is_on_board;
    gesture->hover = editor->end;
  }
}

void up_board_chess_edit_marks(UpBoardView *self, UpChessGesture *gesture) {
  const UpChessDraft *draft = draft_of(self);

  gesture->selection = draft->selection;
  gesture->shows_motifs =
      !self->scene.large && (gesture->tool != UP_CHESS_HAND || !up_box_is_empty(draft->selection));
  if (draft->is_repeating)
    gesture->ghost = draft->repeated;
  else if (editor_of(self)->drag != DRAG_NONE)
    show_drag(self, gesture);
  else if (gesture->has_hover && draft->pasted.chess != NULL)
    show_carried(self, draft->pasted.chess, draft->pasted.box, gesture->hover, gesture);
  else if (gesture->has_hover &&
           up_chess_at(up_board_chess(self), gesture->hover).kind == UP_NO_MAN)
    gesture->paint = up_chess_tool_man(gesture->tool);
}

void up_board_chess_edit_reset(UpBoardView *self) {
  UpChessEditor *editor = editor_of(self);

  if (editor->is_painting)
    return;
  forget_ghost(editor);
  end_drag(self);
}

void up_board_chess_edit_clear(UpBoardView *self) {
  forget_ghost(editor_of(self));
  g_clear_pointer(&up_board_chess_input(self)->editor, g_free);
}
