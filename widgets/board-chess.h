/* What the files for an unbounded chess board share: board-chess.c routes the input,
 * board-chess-camera.c moves the view, board-chess-play.c plays, and board-chess-edit.c edits. */
#pragma once

#include "engine/games/chess/position.h"
#include "widgets/board-view-private.h"
#include "widgets/figures/infinite/chess-board.h"

/* A press that moves less than this is a click. */
#define UP_LEAST_DRAG_PIXELS 4.0

typedef struct UpChessEditor UpChessEditor; /* board-chess-edit.c defines it */

/* The man who is chosen in play. */
typedef struct {
  bool is_chosen;
  bool was_chosen; /* before the press that is under way */
  bool is_pressed;
  bool is_lifted;
  UpCoord square;
  UpCoord pressed;
  guint telling; /* the source that will tell the host of him, or 0 */
  UpPoint pixel; /* where he is dragged */
  guint n_slides;
  UpSlide slides[UP_MOST_SLIDES];
} UpChessHand;

/* How the view is moving. The document hears of it once it rests. */
typedef struct {
  UpCamera camera; /* not set while the block's own is on view */
  guint page;
  UpSum *start; /* the block's when it moved */
  bool must_follow;
  guint followed_page; /* from 1 */
  guint resting;       /* the source that will tell the host, or 0 */
  bool is_panning;
  UpPoint dragged; /* so far, in pixels */
  double pinched;
} UpChessMotion;

typedef struct {
  UpChessEditor *editor; /* NULL at first */
  UpChessHand hand;
  UpChessMotion motion;
  bool is_on_button; /* the press that is under way */
  UpChessStatus status;
  GCancellable *judging; /* NULL unless a thread is finding a status */
} UpChessInput;

static inline UpChessInput *up_board_chess_input(const UpBoardView *self) {
  return up_board_state(self, UP_SHAPE_CHESS);
}

/* board-chess.c. These are of the selected term. */

/* Borrowed; or NULL if the term is of another game, and then the rest must not be called. */
const UpPosition *up_board_chess_position(const UpBoardView *self);
const UpChess *up_board_chess(const UpBoardView *self);
const UpFigure *up_board_chess_figure(const UpBoardView *self);

/* From a pixel to the board's figure. */
UpPoint up_board_chess_point(const UpBoardView *self, UpPoint pixel);

/* The square at a pixel, at any zoom. False if the pixel is off the squares, but it is still set.
 */
bool up_board_chess_square_at(const UpBoardView *self, UpPoint pixel, UpCoord *square);

/* The same for the pointer or the keyboard's place. It is not set if there is none. */
bool up_board_chess_aimed(const UpBoardView *self, UpAim aim, UpCoord *square);

/* Puts the keyboard's place on a square, and brings it into view. */
void up_board_chess_focus(UpBoardView *self, UpCoord square);

/* board-chess-camera.c */
/* The camera to draw with. */
UpCamera up_board_chess_camera(const UpBoardView *self);
/* Follows a drag of the ground, by its whole offset so far. The release of the press ends it. */
void up_board_chess_pan(UpBoardView *self, UpPoint offset);
/* Moves the view as little as shows a square. */
void up_board_chess_reveal(UpBoardView *self, UpCoord square);
/* Reveals the last move, once after each change of the position. */
void up_board_chess_follow(UpBoardView *self);
void up_board_chess_press_button(UpBoardView *self, const UpPart *button);
bool up_board_chess_camera_key(UpBoardView *self, guint key, GdkModifierType state);
/* Ends any pan, and gives the camera to the host. */
void up_board_chess_rest(UpBoardView *self);
/* Forgets a motion that the host has not heard of. */
void up_board_chess_stop(UpBoardView *self);

/* board-chess-play.c */
UpMove *up_board_chess_play_preview(const UpBoardView *self, UpAim aim);
void up_board_chess_play_press(UpBoardView *self, UpAim aim);
void up_board_chess_play_drag(UpBoardView *self, UpPoint pixel, UpPoint offset);
void up_board_chess_play_release(UpBoardView *self);
void up_board_chess_play_marks(UpBoardView *self, UpChessGesture *gesture);
/* False if no man was chosen. */
bool up_board_chess_put_down(UpBoardView *self);

/* board-chess-edit.c. It never hears of a press on a button. */
void up_board_chess_edit_press(UpBoardView *self, UpAim aim);
void up_board_chess_edit_drag(UpBoardView *self, UpPoint pixel, UpPoint offset);
void up_board_chess_edit_release(UpBoardView *self);
/* Sees each key in Edit mode before the camera does. False if it has no use for it. */
bool up_board_chess_edit_key(UpBoardView *self, guint key, GdkModifierType state);
/* The gesture has its tool and its hovered square already. */
void up_board_chess_edit_marks(UpBoardView *self, UpChessGesture *gesture);
/* The sum on view or the mode has changed, perhaps to another game. */
void up_board_chess_edit_reset(UpBoardView *self);
void up_board_chess_edit_clear(UpBoardView *self);
