/* What the files for an unbounded chess board share: board-chess.c routes the input,
 * board-chess-camera.c moves the view, board-chess-play.c plays, and board-chess-edit.c edits.
 * For a board in space, board-space.c moves the view, and board-space-play.c animates. */
#pragma once

#include "engine/games/chess/position.h"
#include "widgets/board-view-private.h"
#include "widgets/figures/infinite/space-board.h"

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

/* What is moving by itself on a board in space. */
typedef struct {
  guint tick; /* or 0 */
  gint64 ticked;
  guint page; /* from 1. This and the next two are as at the last refresh. */
  guint ply;
  bool follows;
  bool is_dropped; /* the coming move was dragged into place */
  double plies_behind;
  double glide_left; /* from 1 down to 0 */
  UpOrbit glide_from;
  UpOrbit glide_to;
} UpSpaceMotion;

typedef struct {
  UpChessEditor *editor; /* NULL at first */
  UpChessHand hand;
  UpChessMotion motion;
  UpSpaceMotion space;
  bool holds_layer; /* the press that is under way keeps to this one */
  gint64 pressed_layer;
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

/* The step on the board that goes one way on the screen. */
UpCoord up_board_chess_step(const UpBoardView *self, UpPoint direction);

/* Puts the keyboard's place on a square, and brings it into view. */
void up_board_chess_focus(UpBoardView *self, UpCoord square);

/* board-chess-camera.c */
/* The camera to draw with. */
UpCamera up_board_chess_camera(const UpBoardView *self);
/* Draws with another, which the host gets once it rests. */
void up_board_chess_look_through(UpBoardView *self, UpCamera camera);
/* Follows a drag of the ground, by its whole offset so far. The release of the press ends it. */
void up_board_chess_pan(UpBoardView *self, UpPoint offset);
/* Moves the view as little as shows a square. */
void up_board_chess_reveal(UpBoardView *self, UpCoord square);
/* The square of the last move; or at the start, of the move that was taken back. */
bool up_board_chess_latest_square(const UpBoardView *self, UpCoord *square);
/* Reveals the last move, once after each change of the position. */
void up_board_chess_follow(UpBoardView *self);
void up_board_chess_press_button(UpBoardView *self, const UpPart *button);
bool up_board_chess_camera_key(UpBoardView *self, guint key, GdkModifierType state);
/* Ends any pan, and gives the camera to the host. */
void up_board_chess_rest(UpBoardView *self);
/* Forgets a motion that the host has not heard of. */
void up_board_chess_stop(UpBoardView *self);

/* board-space.c. The rest must not be called unless the first is true. */
bool up_board_is_in_space(const UpBoardView *self);
gint64 up_board_space_layer(const UpBoardView *self);
/* Where the keys start. */
UpCoord up_board_space_home(const UpBoardView *self);
void up_board_space_look(UpBoardView *self, UpOrbit orbit);
/* The orbit with a square in the middle, near enough for the men to be seen. */
UpOrbit up_board_space_close_up(const UpBoardView *self, UpCoord square);
/* Its layer becomes the active one, if there is any or if it is told so. */
void up_board_space_reveal(UpBoardView *self, UpCoord square, bool activates);
void up_board_space_change_layer(UpBoardView *self, int steps);
void up_board_space_drag(UpBoardView *self, UpPoint pixels, bool pans);
void up_board_space_scroll(UpBoardView *self, UpPoint pixels, GdkModifierType state);
void up_board_space_pinch(UpBoardView *self, double factor, UpPoint pixel);
/* One of the buttons that zoom and fit. */
void up_board_space_press_button(UpBoardView *self, UpChessButton button);
/* False unless a layer's name is at this point of the figure. */
bool up_board_space_press_name(UpBoardView *self, UpPoint point);
bool up_board_space_key(UpBoardView *self, guint key, GdkModifierType state);

/* board-space-play.c */
/* Any board may call it. `has_changed` is of the position or the mode. */
void up_board_space_refreshed(UpBoardView *self, bool has_changed);
void up_board_space_stop_glide(UpBoardView *self);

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
