/* Playing on an unbounded chess board. A man is dragged, or chosen by one click and moved by the
 * next. A drag that starts anywhere else moves the view, and leaves him chosen. */
#include "widgets/board-chess.h"

#include <math.h>

static UpChessHand *hand_of(const UpBoardView *self) {
  return &up_board_chess_input(self)->hand;
}

static gboolean tell_host(gpointer data) {
  UpBoardView *self = data;
  UpChessHand *hand = hand_of(self);
  const UpCoord square = hand->square;

  hand->telling = 0;
  if (gtk_widget_get_root(data) != NULL)
    self->host->choose_man(hand->is_chosen ? &square : NULL, self->host_data);
  return G_SOURCE_REMOVE;
}

/* The host hears of it later, since a man is also put down in the middle of a refresh. */
static void set_hand(UpBoardView *self, UpChessHand hand) {
  hand.telling = hand_of(self)->telling;
  if (hand.telling == 0)
    hand.telling = g_idle_add_full(G_PRIORITY_HIGH_IDLE, tell_host, self, NULL);
  *hand_of(self) = hand;
}

bool up_board_chess_put_down(UpBoardView *self) {
  const bool was_chosen = hand_of(self)->is_chosen;

  hand_of(self)->is_pressed = false;
  if (was_chosen)
    set_hand(self, (UpChessHand){0});
  return was_chosen;
}

static bool is_movers(const UpBoardView *self, UpCoord square) {
  const UpMan man = up_chess_at(up_board_chess(self), square);

  return self->scene.human_to_move && man.kind != UP_NO_MAN &&
         man.side == up_chess_turn(up_board_chess(self));
}

static void choose(UpBoardView *self, UpCoord square) {
  g_autoptr(UpChessState) state = up_chess_state_new_light(up_board_chess(self));
  UpChessHand hand = {.is_chosen = true,
                      .was_chosen =
                          hand_of(self)->is_chosen && up_coord_equal(hand_of(self)->square, square),
                      .square = square};

  hand.n_slides = up_chess_slides_from(state, square, hand.slides);
  set_hand(self, hand);
}

/* The chosen man's move to a square, or NULL. */
static UpMove *move_to(const UpBoardView *self, UpCoord square) {
  const UpChessMove move = {hand_of(self)->square, square};

  if (!hand_of(self)->is_chosen || !self->scene.human_to_move)
    return NULL;

  g_autoptr(UpChessState) state = up_chess_state_new_light(up_board_chess(self));
  if (!up_chess_is_legal(state, move))
    return NULL;

  UpMove *named = up_chess_position_name_move(up_board_chess_position(self), move);
  named->term = self->scene.block->selected;
  return named;
}

UpMove *up_board_chess_play_preview(const UpBoardView *self, UpAim aim) {
  UpCoord square;

  return up_board_chess_aimed(self, aim, &square) ? move_to(self, square) : NULL;
}

void up_board_chess_play_press(UpBoardView *self, UpAim aim) {
  UpChessHand *hand = hand_of(self);
  UpCoord square = {0};
  const bool is_on_board = up_board_chess_aimed(self, aim, &square);

  if (is_on_board && is_movers(self, square))
    choose(self, square);
  hand->is_pressed = is_on_board;
  hand->pressed = square;
}

static bool holds_man(const UpChessHand *hand) {
  return hand->is_pressed && hand->is_chosen && up_coord_equal(hand->pressed, hand->square);
}

void up_board_chess_play_drag(UpBoardView *self, UpPoint pixel, UpPoint offset) {
  UpChessHand *hand = hand_of(self);

  if (!holds_man(hand)) {
    up_board_chess_pan(self, offset);
    return;
  }
  hand->pixel = pixel;
  hand->is_lifted |= hypot(offset.x, offset.y) >= UP_LEAST_DRAG_PIXELS;
  up_board_update_marks(self);
}

/* The attacker who keeps the chosen king from a square beside him. */
static bool find_threat(const UpBoardView *self, UpCoord square, UpChessMove *threat) {
  const UpChess *chess = up_board_chess(self);
  const UpCoord from = hand_of(self)->square;
  const UpMan king = up_chess_at(chess, from);
  const UpMan target = up_chess_at(chess, square);
  guint64 steps = 0;
  const UpDirection direction = up_direction_between(from, square, &steps);
  UpPlaced attacker = {0};

  if (king.kind != UP_KING || direction == UP_NO_DIRECTION ||
      !up_man_attacks(king, direction, steps) ||
      (target.kind != UP_NO_MAN && (target.side == king.side || target.kind == UP_KING)))
    return false;

  g_autoptr(UpChessState) state = up_chess_state_new_light(chess);
  up_chess_state_make(state, (UpChessMove){from, square});
  if (!up_chess_is_attacked(state, square, up_opponent(king.side), &attacker))
    return false;
  *threat = (UpChessMove){attacker.square, square};
  return true;
}

/* Where the man could go but for his king, it says why not, and he stays chosen. */
static void try_move(UpBoardView *self, UpCoord square) {
  const UpChess *chess = up_board_chess(self);
  const UpChessMove tried = {hand_of(self)->square, square};
  g_autoptr(UpMove) move = move_to(self, square);
  g_autoptr(GError) error = NULL;
  guint64 steps = 0;
  const UpDirection direction = up_direction_between(tried.from, square, &steps);

  if (move == NULL && direction != UP_NO_DIRECTION && self->scene.human_to_move &&
      up_man_attacks(up_chess_at(chess, tried.from), direction, steps)) {
    g_autoptr(UpChess) after = up_chess_play(chess, tried, &error);

    if (after == NULL)
      self->host->refuse(error, self->host_data);
    return;
  }
  up_board_chess_put_down(self);
  if (move != NULL)
    self->host->move(move, self->host_data);
}

void up_board_chess_play_release(UpBoardView *self) {
  const UpChessHand hand = *hand_of(self);
  UpCoord square = hand.pressed;

  hand_of(self)->is_pressed = hand_of(self)->is_lifted = false;
  if (!hand.is_pressed || !hand.is_chosen || up_board_chess_input(self)->motion.is_panning ||
      (hand.is_lifted && !up_board_chess_square_at(self, hand.pixel, &square)))
    return;
  up_board_chess_input(self)->space.is_dropped = hand.is_lifted;
  if (!up_coord_equal(square, hand.square))
    try_move(self, square);
  else if (hand.was_chosen && !hand.is_lifted)
    up_board_chess_put_down(self);
  up_board_chess_input(self)->space.is_dropped = false;
}

void up_board_chess_play_marks(UpBoardView *self, UpChessGesture *gesture) {
  const UpChessHand *hand = hand_of(self);

  if (!hand->is_chosen || !self->scene.human_to_move) {
    gesture->legal = self->scene.legal_rays;
    return;
  }
  gesture->has_origin = true;
  gesture->origin = hand->square;
  gesture->n_slides = hand->n_slides;
  memcpy(gesture->slides, hand->slides, sizeof hand->slides);
  gesture->labels = self->scene.move_labels;
  gesture->has_threat = gesture->has_hover && find_threat(self, gesture->hover, &gesture->threat);
  for (UpDirection line = 0; line < UP_N_LINES && up_board_is_in_space(self); line++) {
    UpChessMove threat;

    if (find_threat(self, up_coord_step(hand->square, line, 1), &threat))
      gesture->forbidden[gesture->n_forbidden++] = threat.to;
  }
  if (hand->is_lifted) {
    gesture->held = up_chess_at(up_board_chess(self), hand->square);
    gesture->at = up_board_chess_point(self, hand->pixel);
  }
}
