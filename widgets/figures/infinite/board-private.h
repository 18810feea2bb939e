/* What the files of the unbounded board's figure share. */
#pragma once

#include "widgets/figures/board.h"
#include "widgets/figures/infinite/plate.h"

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

/* footer.c */
/* False if the board does not have it. */
bool up_chess_board_button(const UpChessBoard *self, UpChessButton button, UpRect *rect);
const char *up_chess_button_name(UpChessButton button);
void up_chess_board_draw_footer(const UpChessBoard *self, UpCanvas *canvas);
