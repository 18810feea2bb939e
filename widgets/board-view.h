/* The canvas: it shows a sum block, and turns the pointer and the keys into edits, moves and marks.
 *
 * It owns no document. It asks its host what to show, and hands every change to the host, which
 * calls up_board_view_refresh() whenever what it would answer has changed. */
#pragma once

#include "engine/document/history.h"
#include "widgets/chess-draft.h"
#include "widgets/figures/sum-figure.h"
#include "widgets/viewport.h"

/* Everything here is borrowed from the host, until its next change. */
typedef struct {
  const UpSumBlock *block;
  guint page;                /* a zoom lasts while this and the number of terms do */
  UpTermFacts *const *terms; /* as in UpSumView */
  GBytes *const *charts;     /* the same */
  guint show;                /* of UpShowFlags, beyond those that the block itself calls for */
  bool large;                /* for the back of a room, and without the aids to editing */
  bool human_to_move;
  const UpMoveList *legal; /* this and `winning` are of the side to move, and optional */
  const UpMoveList *winning;
  const UpMoveList *key_moves[2]; /* optional, by UpSide: the winning moves to show in Edit mode */
  /* Optional: a legal move of either side in what is shown, to preview in either mode. It gives way
   * to a move that the user points at on the board. */
  const UpMove *ghost;
  const UpChessDraft *draft; /* for editing an unbounded chess board */
  const GArray *move_labels; /* optional, of UpChessLabel: for the moves of a chosen man */
  const GArray *legal_rays;  /* optional, of UpSlide: in infinite chess, in place of `legal` */
} UpBoardScene;

#define UP_TYPE_BOARD_VIEW (up_board_view_get_type())
G_DECLARE_FINAL_TYPE(UpBoardView, up_board_view, UP, BOARD_VIEW, UpViewport)

/* A question about a part. Its texts are translated. Any change to the page ends it unanswered. */
typedef struct {
  const char *question;
  const char *answer; /* to start from */
  const char *verb;
  /* Makes the edit or the move, or says why not. */
  bool (*accept)(UpBoardView *view, const UpPart *part, const char *answer, GError **error);
} UpBoardPrompt;

typedef struct {
  UpBoardScene (*scene)(gpointer data);
  /* The kind of cell that a click paints on this game's boards. */
  guint8 (*tool)(const UpRuleset *ruleset, gpointer data);
  void (*choose_tool)(const UpRuleset *ruleset, guint8 tool, gpointer data);
  /* Takes the reference to the block. */
  void (*edit)(UpBlock *block, UpChange change, gpointer data);
  /* The edits of one drag come between two calls of this. */
  void (*group)(bool open, gpointer data);
  void (*move)(const UpMove *move, gpointer data);
  /* The user chose a part that needs more than a click: the slot, a typed value, a heap or a
   * side's amounts; or a cell that the rules forbid the tool to paint. */
  void (*ask)(const UpPart *part, gpointer data);
  /* Runs one of the selected term's commands (editing.h), with its question beside the part. */
  void (*command)(guint index, const UpPart *part, gpointer data);
  void (*prompt)(const UpBoardPrompt *prompt, const UpPart *part, gpointer data);
  /* Says why an edit or a move was refused. */
  void (*refuse)(const GError *error, gpointer data);
  void (*menu)(const GdkRectangle *at, gpointer data);
  /* The move that a click or Return would make, or NULL if there is none. A move that is only
   * begun, by picking up a piece, has no text. It is called from the main loop after each change.
   */
  void (*point)(const UpMove *move, gpointer data);
  /* On an unbounded chess board. The box may be empty. */
  void (*select_box)(UpBox box, gpointer data);
  /* The selection then follows the pointer or the keyboard's place, as what is pasted does. */
  void (*lift_box)(gpointer data);
  /* Puts down what is being pasted, or else the selection, with its lowest corner on a square. */
  void (*drop_box)(UpCoord to, gpointer data);
  /* The square of the man who is chosen in infinite chess, or NULL. It is called in the same way.
   */
  void (*choose_man)(const UpCoord *square, gpointer data);
} UpBoardHost;

/* Call it once, before the view is shown. The host outlives the view. */
void up_board_view_set_host(UpBoardView *self, const UpBoardHost *host, gpointer data);

void up_board_view_refresh(UpBoardView *self);

/* Shows more of the selected board if it is endless, or less for a negative number of steps. */
void up_board_view_widen(UpBoardView *self, int steps);

/* The squares on view of an unbounded board that fills it; or else an empty box. */
UpBox up_board_view_window(UpBoardView *self);

/* False unless that board is in space. */
bool up_board_view_change_layer(UpBoardView *self, int steps);

/* Borrowed until the next change: the layer view of a board in space, or NULL for any other. */
const UpFigure *up_board_view_layers(UpBoardView *self);
void up_board_view_set_orbit(UpBoardView *self, const UpOrbit *orbit);

/* Where a part is, in pixels and within the view; or the view's centre if there is no such part. */
GdkRectangle up_board_view_locate(UpBoardView *self, const UpPart *part);
