/* The figure of an unbounded chess board: what the board view tells it, and asks of it.
 *
 * Alone in a window it fills the room, and shows what its camera sees. Anywhere else it shows a box
 * of squares. Its parts are UP_PART_COORD for each square, or one UP_PART_SHEET if
 * they are tiny; UP_PART_TOOL for the palette, and UP_PART_BUTTON. */
#pragma once

#include "engine/chess/infinite/play.h"
#include "widgets/figures/figure.h"
#include "widgets/figures/infinite/lens.h"

/* The tools between the first two are men. */
enum {
  UP_CHESS_HAND, /* it drags men, and the ground */
  UP_CHESS_ERASER = 13,
  UP_CHESS_SELECT_TOOL,
  UP_N_CHESS_TOOLS,
};

/* The man that a tool places; or none, for those three. */
UpMan up_chess_tool_man(guint tool);

/* The `index` of a button. Those from UP_CHESS_POINTER on point at men out of view. */
typedef enum {
  UP_CHESS_ZOOM_OUT,
  UP_CHESS_ZOOM_IN,
  UP_CHESS_FIT,
  UP_CHESS_WHITE_KING,
  UP_CHESS_BLACK_KING,
  UP_CHESS_GO_TO,
  UP_CHESS_POINTER,
} UpChessButton;

/* A few characters on the square that a move ends on, such as the value that it leaves. */
typedef struct {
  UpChessMove move;
  char text[32];
  bool is_best;
} UpChessLabel;

/* What is under way on the board. It starts as UP_NO_CHESS_GESTURE. */
typedef struct {
  guint tool;
  UpChessStatus status;
  bool has_hover;
  UpCoord hover; /* under the pointer, or the keyboard's place */
  UpMan paint;   /* its ghost lies there */

  UpMan held; /* it follows the pointer, unless it is no man */
  UpPoint at; /* in the board's figure */
  bool has_origin;
  UpCoord origin; /* the square that is chosen, or that the held man was lifted from */

  UpBox selection;
  bool shows_motifs; /* how the patterns are made */
  /* Optional: men and patterns that would be added, drawn faintly and moved by the offset. */
  const UpChess *ghost;
  UpCoord ghost_offset;
  UpBox ghost_box; /* where they would lie, as an outline */

  const GArray *legal; /* optional, of UpSlide: all the mover's, drawn while no man is chosen */
  guint n_slides;      /* of the chosen man */
  UpSlide slides[UP_MOST_SLIDES];
  const GArray *labels; /* optional, of UpChessLabel: those that start at `origin` are drawn */
  bool has_threat;
  UpChessMove threat; /* from an attacker to the square that he forbids */
} UpChessGesture;

#define UP_NO_CHESS_GESTURE ((UpChessGesture){.selection = UP_EMPTY_BOX, .ghost_box = UP_EMPTY_BOX})

/* For UpSumMarks. It takes its own references. */
GBytes *up_chess_gesture_pack(const UpChessGesture *gesture);

const UpLens *up_chess_board_lens(const UpFigure *board);

/* Whether it is seen from so far that the men are coloured blocks, and the squares are no parts. */
bool up_chess_board_is_simple(const UpFigure *board);

/* The camera that would show just what a board in a window does. */
UpCamera up_chess_board_camera(const UpFigure *board);

/* Where the centre of that camera lies. Long names of ranks do not move it. */
UpPoint up_chess_board_middle(const UpFigure *board);

/* That camera, nearer by a factor as far as it can be, with one point of the figure kept still. */
UpCamera up_chess_board_zoomed(const UpFigure *board, double factor, UpPoint still);

/* A square's part stays the same while the view moves. It has only the low bits of x and y. */
static inline UpPart up_chess_square_part(guint term, UpCoord square) {
  return (UpPart){UP_PART_COORD, term, (guint)square.x, .counter = (guint)square.y};
}

/* The square of such a part; or of a button, the square that it leads to. False for any other. */
bool up_chess_board_square(const UpFigure *board, const UpPart *part, UpCoord *square);
