/* What the files of the unbounded board's figure share. */
#pragma once

#include "widgets/figures/board.h"
#include "widgets/figures/infinite/plate.h"
#include "widgets/figures/infinite/space-board.h"

typedef struct {
  UpFigure figure;
  const UpTermView *view;
  UpPlate plate;
  bool fills_room;
  bool has_names;
  bool has_tray;
  UpCamera camera;      /* in a window */
  UpRect stage;         /* what the camera is fitted in */
  UpRect footer;        /* empty if there is none */
  UpChessStatus status; /* on paper; a window's comes with the gesture */
  struct {
    UpFigure *layers; /* NULL for a flat board. Otherwise the plate has no squares of its own. */
    UpBox box;        /* whose men are drawn */
  } space;
} UpChessBoard;

static inline UpChessStatus up_chess_board_status(const UpChessBoard *self) {
  const UpChessGesture *gesture = up_board_gesture(self->view);

  return gesture != NULL ? gesture->status : self->status;
}

char *up_chess_board_name_square(const UpChessBoard *self, UpCoord square);

/* marks.c: under the men, over them, and over the edge as well. */
void up_chess_board_draw_lights(const UpChessBoard *self, UpCanvas *canvas);
void up_chess_board_draw_marks(const UpChessBoard *self, UpCanvas *canvas);
void up_chess_board_draw_held(const UpChessBoard *self, UpCanvas *canvas);

/* Centred on a point, for a square of this side. */
void up_chess_label_draw(const UpChessLabel *label, UpCanvas *canvas, UpPoint at, double side);

/* space-board.c */
/* In a window it fills the stage. On paper it sets the stage itself. */
void up_space_board_init(UpChessBoard *self, UpRect stage);
void up_space_board_draw(const UpChessBoard *self, UpCanvas *canvas);
void up_space_board_list_parts(const UpChessBoard *self, UpRect area, UpPartFunc visit,
                               gpointer data);
/* False if the square is not on view, but the point is still set. */
bool up_space_board_locate(const UpChessBoard *self, UpCoord square, UpPoint *point);

/* space-marks.c: of UpLayerItem. */
GArray *up_space_board_marks(const UpChessBoard *self);

/* space-targets.c */
typedef enum {
  UP_TARGET_MOVE,
  UP_TARGET_CAPTURE,
  UP_TARGET_FORBIDDEN,
} UpSpaceTargetKind;

typedef struct {
  UpCoord square;
  UpPoint at;
  UpSpaceTargetKind kind;
  bool is_aside; /* in a corner of its square */
} UpSpaceTarget;

/* Of UpSpaceTarget: those on view. */
GArray *up_space_board_targets(const UpChessBoard *self);
void up_space_board_draw_targets(const UpChessBoard *self, UpCanvas *canvas);

/* footer.c */
/* False if the board does not have it. */
bool up_chess_board_button(const UpChessBoard *self, UpChessButton button, UpRect *rect);
const char *up_chess_button_name(UpChessButton button);
void up_chess_board_draw_footer(const UpChessBoard *self, UpCanvas *canvas);
