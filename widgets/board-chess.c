/* The pointer and the keys on an unbounded chess board: where each goes. */
#include "widgets/board-chess.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static guint term_of(const UpBoardView *self) {
  return self->scene.block->selected;
}

const UpPosition *up_board_chess_position(const UpBoardView *self) {
  const UpPosition *term = self->sum->n_terms > 0 ? self->sum->terms[term_of(self)] : NULL;

  return term != NULL && up_position_chess(term) != NULL ? term : NULL;
}

const UpChess *up_board_chess(const UpBoardView *self) {
  return up_position_chess(up_board_chess_position(self))->study.chess;
}

const UpFigure *up_board_chess_figure(const UpBoardView *self) {
  return up_board_locate_in(self, term_of(self), &(UpPoint){0});
}

UpPoint up_board_chess_point(const UpBoardView *self, UpPoint pixel) {
  UpPoint point = up_placement_to_figure(self->placement, pixel.x, pixel.y);

  up_board_locate_in(self, term_of(self), &point);
  return point;
}

static bool square_at_point(const UpBoardView *self, UpPoint point, UpCoord *square) {
  const UpFigure *board = up_board_chess_figure(self);
  const UpChessInput *input = up_board_chess_input(self);
  const UpLens *lens = up_chess_board_lens(board);

  if (up_board_is_in_space(self))
    return input->holds_layer ? up_space_board_square_on(board, point, input->pressed_layer, square)
                              : up_space_board_pick(board, point, square);
  *square = up_lens_square_at(lens, point);
  return up_rect_contains(lens->rect, point);
}

bool up_board_chess_square_at(const UpBoardView *self, UpPoint pixel, UpCoord *square) {
  return square_at_point(self, up_board_chess_point(self, pixel), square);
}

bool up_board_chess_aimed(const UpBoardView *self, UpAim aim, UpCoord *square) {
  if (aim.part.term != term_of(self) || up_board_chess_position(self) == NULL)
    return false;
  if (aim.part.kind == UP_PART_COORD)
    return up_chess_board_square(up_board_chess_figure(self), &aim.part, square);
  /* In space a click beside the plates is never taken for a move along a ray. */
  if (aim.part.kind != UP_PART_SHEET || (up_board_is_in_space(self) && up_board_is_playing(self)))
    return false;
  up_board_locate_in(self, term_of(self), &aim.point);
  square_at_point(self, aim.point, square);
  return true;
}

/* A stack is walked along the axes that lie nearest to those of the screen. */
UpCoord up_board_chess_step(const UpBoardView *self, UpPoint direction) {
  const UpFigure *board = up_board_chess_figure(self);
  const UpFigure *layers = up_space_board_layers(board);
  const UpOrbit *orbit = layers != NULL ? up_layers_figure_settled(layers) : NULL;
  const long quarters = orbit != NULL && orbit->arrangement == UP_STACKED
                            ? lround(orbit->turn / 90) + 4
                            : 2 * up_chess_board_lens(board)->is_flipped;
  UpCoord step = {(gint64)direction.x, -(gint64)direction.y, 0};

  for (long i = 0; i < quarters; i++)
    step = (UpCoord){step.y, -step.x, 0};
  return step;
}

static UpPart part_of(const UpBoardView *self, UpCoord square) {
  return (up_board_is_in_space(self) ? up_space_square_part : up_chess_square_part)(term_of(self),
                                                                                    square);
}

void up_board_chess_focus(UpBoardView *self, UpCoord square) {
  up_board_chess_reveal(self, square);
  self->focus = part_of(self, square);
  self->keyboard = true;
  up_board_update_marks(self);
}

/* Check, mate and stalemate. The first ray through a large position sorts its men, so they are
 * found on a thread. */

static void judge_in_thread(GTask *task, gpointer view G_GNUC_UNUSED, gpointer position,
                            GCancellable *cancellable G_GNUC_UNUSED) {
  const UpChess *chess = up_position_chess(position)->study.chess;
  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  UpChessStatus status = UP_CHESS_PLAYING;

  if (!up_chess_status(chess, &status, NULL))
    status = up_chess_is_in_check(state, up_chess_turn(chess)) ? UP_CHESS_CHECK : UP_CHESS_PLAYING;
  g_task_return_int(task, status);
}

static void judge(UpBoardView *self);

static void judged(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer view) {
  const gssize status = g_task_propagate_int(G_TASK(result), NULL);

  if (status < 0)
    return;

  UpBoardView *self = view;
  UpChessInput *input = up_board_chess_input(self);
  g_clear_object(&input->judging);
  if (g_task_get_task_data(G_TASK(result)) != up_board_chess_position(self)) {
    judge(self);
    return;
  }
  input->status = (UpChessStatus)status;
  up_board_update_marks(self);
}

/* One at a time, so that quick moves leave no queue behind. */
static void judge(UpBoardView *self) {
  UpChessInput *input = up_board_chess_input(self);
  const UpPosition *position = up_board_chess_position(self);

  input->status = UP_CHESS_PLAYING;
  if (position == NULL || input->judging != NULL)
    return;
  input->judging = g_cancellable_new();

  g_autoptr(GTask) task = g_task_new(NULL, input->judging, judged, self);
  g_task_set_task_data(task, up_position_ref(position), (GDestroyNotify)up_position_unref);
  g_task_run_in_thread(task, judge_in_thread);
}

/* The shape */

static void reset(UpBoardView *self) {
  up_board_chess_put_down(self);
  up_board_chess_edit_reset(self);
  up_board_chess_input(self)->motion.must_follow = true;
  judge(self);
}

static void clear_state(UpBoardView *self) {
  UpChessInput *input = up_board_chess_input(self);

  up_board_chess_stop(self);
  up_board_chess_edit_clear(self);
  g_cancellable_cancel(input->judging);
  g_clear_object(&input->judging);
  g_clear_handle_id(&input->hand.telling, g_source_remove);
}

static char *name(const UpPosition *term) {
  const UpSide turn = up_chess_turn(up_position_chess(term)->study.chess);

  /* Translators: a game, and White or Black. */
  return g_strdup_printf(_("%s, %s to move"), _(term->ruleset->title), up_colour_name(turn));
}

static bool takes_focus(const UpBoardView *self G_GNUC_UNUSED, const UpPart *part) {
  return part->kind == UP_PART_COORD || part->kind == UP_PART_SHEET;
}

/* The mover's king if he is on view, and else the middle. */
static UpPart home(const UpBoardView *self, guint term) {
  const UpChess *chess = up_board_chess(self);
  const UpLens *lens = up_chess_board_lens(up_board_chess_figure(self));
  UpCoord square;

  if (up_board_is_in_space(self))
    return up_space_square_part(term, up_board_space_home(self));
  if (!up_chess_king(chess, up_chess_turn(chess), &square) || !up_lens_shows(lens, square))
    square = up_lens_square_at(lens, up_rect_centre(lens->rect));
  return up_chess_square_part(term, square);
}

/* At the edge the view moves on. The first key only shows the place, as on any board. */
static bool step_focus(UpBoardView *self, UpPoint direction) {
  const UpAim aim = up_board_aim_at_focus(self);
  UpCoord square;

  if ((direction.x == 0 && direction.y == 0) || !self->keyboard || !up_board_is_filled(self) ||
      aim.part.kind != UP_PART_COORD || !up_board_chess_aimed(self, aim, &square))
    return false;
  square = up_coord_add(square, up_board_chess_step(self, direction));
  if (up_coord_check(square, NULL))
    up_board_chess_focus(self, square);
  return true;
}

static bool key(UpBoardView *self, guint keyval, GdkModifierType state) {
  if (up_board_chess_position(self) == NULL)
    return false;
  if (!up_board_is_playing(self) && up_board_chess_edit_key(self, keyval, state))
    return true;
  if (keyval == GDK_KEY_Escape && up_board_chess_put_down(self)) {
    up_board_update_marks(self);
    return true;
  }
  return (state == 0 && step_focus(self, up_board_key_direction(keyval))) ||
         up_board_chess_camera_key(self, keyval, state);
}

static void add_marks(UpBoardView *self, UpAim aim, UpSumMarks *marks) {
  const UpPosition *position = up_board_chess_position(self);
  const UpChessInput *input = up_board_chess_input(self);
  UpChessGesture gesture = UP_NO_CHESS_GESTURE;

  if (position == NULL)
    return;
  if (!self->keyboard && self->pointing && !input->motion.is_panning)
    aim = up_board_aim_at_pixel(self, self->pointer);
  marks->hover = aim.part;
  gesture.tool = self->host->tool(position->ruleset, self->host_data);
  gesture.status = input->status;
  gesture.has_hover = up_board_chess_aimed(self, aim, &gesture.hover);
  gesture.is_pasting = self->scene.draft->pasted.chess != NULL;
  gesture.plies_behind = input->space.plies_behind;
  if (up_board_is_in_space(self) && aim.part.kind == UP_PART_SHEET && !gesture.is_pasting)
    gesture.has_hover = false;
  (up_board_is_playing(self) ? up_board_chess_play_marks : up_board_chess_edit_marks)(self,
                                                                                      &gesture);
  marks->gesture_term = term_of(self);
  marks->gesture = up_chess_gesture_pack(&gesture);
}

static void edit_preview(UpBoardView *self G_GNUC_UNUSED, UpAim aim, UpSumMarks *marks) {
  marks->hover = aim.part;
}

static void press(UpBoardView *self, UpAim aim) {
  UpChessInput *input = up_board_chess_input(self);
  UpCoord square = {0};

  input->is_on_button =
      aim.part.kind == UP_PART_BUTTON ||
      (!self->keyboard && up_board_is_in_space(self) && up_board_space_press_name(self, aim.point));
  input->holds_layer = !up_board_is_playing(self) && up_board_chess_aimed(self, aim, &square);
  input->pressed_layer = square.z;
  if (aim.part.kind == UP_PART_BUTTON)
    up_board_chess_press_button(self, &aim.part);
  else if (!input->is_on_button && up_board_chess_position(self) != NULL)
    (up_board_is_playing(self) ? up_board_chess_play_press : up_board_chess_edit_press)(self, aim);
}

static bool follows_press(const UpBoardView *self) {
  return !up_board_chess_input(self)->is_on_button && up_board_chess_position(self) != NULL &&
         self->dragging_in_play == up_board_is_playing(self);
}

static void drag(UpBoardView *self, UpPoint pixel, UpPoint offset) {
  if (follows_press(self))
    (self->dragging_in_play ? up_board_chess_play_drag : up_board_chess_edit_drag)(self, pixel,
                                                                                   offset);
}

static void release(UpBoardView *self) {
  if (follows_press(self))
    (self->dragging_in_play ? up_board_chess_play_release : up_board_chess_edit_release)(self);
  up_board_chess_input(self)->holds_layer = false;
  if (up_board_chess_input(self)->motion.is_panning)
    up_board_chess_rest(self);
}

const UpBoardShape up_board_chess_shape = {
    .name = name,
    .key = key,
    .takes_focus = takes_focus,
    .home = home,
    .state_size = sizeof(UpChessInput),
    .clear_state = clear_state,
    .reset = reset,
    .camera = up_board_chess_camera,
    .refreshed = up_board_chess_follow,
    .add_marks = add_marks,
    .edit_preview = edit_preview,
    .edit_press = press,
    .edit_drag = drag,
    .edit_release = release,
    .play_preview = up_board_chess_play_preview,
    .play_press = press,
    .play_drag = drag,
    .play_release = release,
};
