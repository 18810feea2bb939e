/* Moving Wythoff's queens. A queen is dragged, or picked up by one click and put down by the next.
 * A click on an empty square alone moves the nearest queen that can go there. */
#include "widgets/board-view-private.h"
#include "widgets/figures/wythoff/queen-board.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define NO_QUEEN G_MAXUINT

typedef struct {
  bool is_holding;
  bool was_holding; /* this same queen, before the press */
  guint term;
  UpQueenGesture gesture;
} Hand;

static Hand *hand_of(const UpBoardView *self) {
  return up_board_state(self, UP_SHAPE_QUEEN);
}

static UpSquare square_of(const UpPart *part) {
  return part->kind == UP_PART_SQUARE ? (UpSquare){part->index, part->counter}
                                      : (UpSquare){UP_FAR, UP_FAR};
}

static UpSquare place_of(const UpPosition *term, guint queen) {
  return up_queen_square(up_queens_get(term, queen));
}

static guint span_of(const UpBoardView *self, guint term) {
  return up_queen_board_span(up_board_locate_in(self, term, &(UpPoint){0}));
}

static double distance(UpSquare a, UpSquare b) {
  return hypot((double)a.x - b.x, (double)a.y - b.y);
}

static guint nearest_queen(const UpPosition *term, UpSquare square, bool must_reach) {
  guint nearest = NO_QUEEN;

  for (guint i = 0; i < up_queens_count(term); i++)
    if ((!must_reach || up_queen_reaches_square(up_queens_get(term, i), square)) &&
        (nearest == NO_QUEEN ||
         distance(place_of(term, i), square) < distance(place_of(term, nearest), square)))
      nearest = i;
  return nearest;
}

static guint queen_on(const UpBoardView *self, const UpPart *part) {
  const UpPosition *term = self->sum->terms[part->term];
  const guint queen =
      part->kind == UP_PART_SQUARE ? nearest_queen(term, square_of(part), false) : NO_QUEEN;

  return queen != NO_QUEEN && up_square_equal(place_of(term, queen), square_of(part)) ? queen
                                                                                      : NO_QUEEN;
}

static guint held_queen(const UpBoardView *self, guint term) {
  return hand_of(self)->is_holding && hand_of(self)->term == term ? hand_of(self)->gesture.queen
                                                                  : NO_QUEEN;
}

/* Of a queen's three lines, the square nearest to this one. */
static UpSquare snap_to_lines(UpSquare queen, UpSquare square) {
  const gint64 back = ((gint64)queen.x - square.x + queen.y - square.y) / 2;
  const guint steps = (guint)CLAMP(back, 0, (gint64)MIN(queen.x, queen.y));
  const UpSquare feet[] = {{MIN(square.x, queen.x), queen.y},
                           {queen.x, MIN(square.y, queen.y)},
                           {queen.x - steps, queen.y - steps}};
  UpSquare best = feet[0];

  for (guint i = 1; i < G_N_ELEMENTS(feet); i++)
    best = distance(feet[i], square) < distance(best, square) ? feet[i] : best;
  return best;
}

/* Where the squares are tiny, a queen or one of her lines draws the pointer to it. */
static UpPart pick(const UpBoardView *self, UpAim aim) {
  if (aim.part.kind != UP_PART_SQUARE)
    return aim.part;

  const UpPosition *term = self->sum->terms[aim.part.term];
  const guint span = span_of(self, aim.part.term);
  const double reach = 0.4 * UP_LEAST_QUEEN / up_squares_pitch(span);
  const UpSquare square = square_of(&aim.part);
  const guint held = held_queen(self, aim.part.term);
  const guint queen = held < up_queens_count(term) ? held : nearest_queen(term, square, false);
  if (queen == NO_QUEEN)
    return aim.part;

  UpSquare meant = place_of(term, queen);
  if (up_board_is_playing(self) && (held != NO_QUEEN || distance(meant, square) >= reach))
    meant = snap_to_lines(meant, square);
  else if (held != NO_QUEEN)
    meant = square;
  return distance(meant, square) < reach && up_squares_hold(span, meant)
             ? (UpPart){UP_PART_SQUARE, aim.part.term, meant.x, .counter = meant.y}
             : aim.part;
}

static void hold(UpBoardView *self, const UpPart *part, guint queen, bool is_lifted) {
  *hand_of(self) = (Hand){
      true, held_queen(self, part->term) == queen, part->term, {queen, is_lifted, square_of(part)}};
}

static void drag(UpBoardView *self, UpPoint pixel, UpPoint offset G_GNUC_UNUSED) {
  Hand *hand = hand_of(self);
  const UpPart part = up_board_aim_at_pixel(self, pixel).part;
  const UpSquare to = square_of(part.term == hand->term ? &part : &(UpPart){0});

  hand->gesture.is_lifted |= hand->is_holding && !up_square_equal(to, hand->gesture.to);
  hand->gesture.to = to;
  up_board_update_marks(self);
}

/* Returns what the hand had. A queen that was only clicked stays in it, until her second click. */
static Hand let_go(UpBoardView *self) {
  const Hand hand = *hand_of(self);

  if (hand.gesture.is_lifted || hand.was_holding)
    *hand_of(self) = (Hand){0};
  return hand;
}

/* Editing */

static void edit_press(UpBoardView *self, UpAim aim) {
  const UpPosition *term = self->sum->terms[aim.part.term];
  const guint count = up_queens_count(term);
  const guint held = held_queen(self, aim.part.term);
  const guint there = queen_on(self, &aim.part);

  if (aim.part.kind != UP_PART_SQUARE)
    *hand_of(self) = (Hand){0};
  else if (aim.shifted && count == UP_LIMIT_QUEENS)
    up_board_refuse(self, _("This board is at its limit of queens."));
  else if (aim.shifted || count == 0)
    hold(self, &aim.part, count, true);
  else if (there != NO_QUEEN)
    hold(self, &aim.part, there, false);
  else
    hold(self, &aim.part,
         held != NO_QUEEN ? held : nearest_queen(term, square_of(&aim.part), false), true);
}

static void edit_release(UpBoardView *self) {
  const Hand hand = let_go(self);

  if (!hand.gesture.is_lifted || up_board_is_playing(self))
    return;

  const UpPosition *term = self->sum->terms[hand.term];
  const guint room = self->scene.block->span > 0 ? 0 : span_of(self, hand.term);
  g_autoptr(UpPosition) edited =
      hand.gesture.to.x != UP_FAR ? up_queens_place(term, hand.gesture.queen, hand.gesture.to, room)
      : hand.gesture.queen < up_queens_count(term)
          ? up_queens_remove(term, hand.gesture.queen, room)
          : NULL;
  if (edited != NULL)
    up_board_replace_term(self, hand.term, edited);
}

static bool key(UpBoardView *self, guint keyval, GdkModifierType state) {
  const UpPart focus = self->focus;

  if (keyval == GDK_KEY_Escape && hand_of(self)->is_holding) {
    *hand_of(self) = (Hand){0};
    up_board_update_marks(self);
    return true;
  }
  if (state != 0 || up_board_is_playing(self) || !self->keyboard || focus.kind != UP_PART_SQUARE)
    return false;
  if (keyval == GDK_KEY_Insert)
    edit_press(self, (UpAim){focus, .shifted = true});
  else if (keyval == GDK_KEY_Delete && queen_on(self, &focus) != NO_QUEEN)
    hold(self, &(UpPart){.term = focus.term}, queen_on(self, &focus), true);
  else
    return false;
  edit_release(self);
  return true;
}

/* Play */

static UpMove *move_to(const UpBoardView *self, guint term, guint queen, UpSquare square) {
  const UpPosition *position = self->sum->terms[term];

  if (!self->scene.human_to_move || queen == NO_QUEEN || square.x == UP_FAR ||
      !up_queen_reaches_square(up_queens_get(position, queen), square))
    return NULL;

  UpMove move = {0};
  const UpMove made = up_queens_move_to_square(position, up_board_mover(self), queen, square);
  g_autofree char *text = made.text;
  if (!up_wythoff.read_move(position, made.side, text, &move))
    return NULL;
  move.term = term;
  return g_memdup2(&move, sizeof move);
}

static UpMove *play_preview(const UpBoardView *self, UpAim aim) {
  const UpSquare square = square_of(&aim.part);
  guint queen = held_queen(self, aim.part.term);

  if (queen == NO_QUEEN && queen_on(self, &aim.part) == NO_QUEEN)
    queen = nearest_queen(self->sum->terms[aim.part.term], square, true);
  return move_to(self, aim.part.term, queen, square);
}

static void play_press(UpBoardView *self, UpAim aim) {
  g_autoptr(UpMove) move = play_preview(self, aim);

  up_board_play_cancel(self);
  if (move == NULL && self->scene.human_to_move && queen_on(self, &aim.part) != NO_QUEEN) {
    hold(self, &aim.part, queen_on(self, &aim.part), false);
    return;
  }
  *hand_of(self) = (Hand){0};
  if (move != NULL)
    self->host->move(move, self->host_data);
}

static void play_release(UpBoardView *self) {
  const Hand hand = let_go(self);
  g_autoptr(UpMove) move =
      hand.gesture.is_lifted ? move_to(self, hand.term, hand.gesture.queen, hand.gesture.to) : NULL;

  if (move != NULL)
    self->host->move(move, self->host_data);
}

static void reset(UpBoardView *self) {
  *hand_of(self) = (Hand){0};
}

static void add_marks(UpBoardView *self, UpAim aim G_GNUC_UNUSED, UpSumMarks *marks) {
  const Hand *hand = hand_of(self);

  if (hand->is_holding) {
    marks->gesture_term = hand->term;
    marks->gesture = g_bytes_new(&hand->gesture, sizeof hand->gesture);
  }
}

static bool takes_focus(const UpBoardView *self G_GNUC_UNUSED, const UpPart *part) {
  return part->kind == UP_PART_SQUARE;
}

static UpPart home(const UpBoardView *self, guint term) {
  const UpPosition *position = self->sum->terms[term];
  const UpSquare square = up_queens_count(position) > 0 ? place_of(position, 0) : (UpSquare){0};

  return (UpPart){UP_PART_SQUARE, term, square.x, .counter = square.y};
}

const UpBoardShape up_board_queen_shape = {
    .pick = pick,
    .key = key,
    .takes_focus = takes_focus,
    .home = home,
    .state_size = sizeof(Hand),
    .reset = reset,
    .add_marks = add_marks,
    .edit_preview = up_board_edit_preview,
    .edit_press = edit_press,
    .edit_drag = drag,
    .edit_release = edit_release,
    .play_preview = play_preview,
    .play_press = play_press,
    .play_drag = drag,
    .play_release = play_release,
};
