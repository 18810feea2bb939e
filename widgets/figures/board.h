/* The figure of one term of a sum, for each shape of position, and what those figures share. */
#pragma once

#include "engine/rules/grid.h"
#include "widgets/figures/canvas.h"
#include "widgets/figures/sum-figure.h"

#define UP_GHOST_OPACITY 0.45

/* The sum's figure owns this and all that it points to, and outlives the board. */
typedef struct {
  const UpPosition *position;
  const UpPosition *start;  /* before any move was played */
  const UpPosition *before; /* the last move; or NULL at the start */
  guint term;
  guint show;
  bool is_alone;            /* in its sum */
  UpRect sheet;             /* that a graph was last edited on; or empty */
  const UpTermFacts *facts; /* optional */
  UpBoardLook look;
  GBytes *chart;      /* optional */
  GPtrArray *played;  /* of const UpMove: the moves so far, in every term */
  const UpPlay *play; /* of those moves, at its start; or NULL */
  const UpSumMarks *marks;
  const UpAnnotations *annotations; /* with `ply`, for a kind that has its own sites */
  guint ply;
  bool follows_plus;
} UpTermView;

UpFigure *up_grid_board_new(const UpTermView *view);
UpFigure *up_cake_board_new(const UpTermView *view);
UpFigure *up_form_board_new(const UpTermView *view);
UpFigure *up_graph_board_new(const UpTermView *view);

/* What a graph's board covers of its drawing space. */
UpRect up_graph_board_sheet(const UpFigure *board);

UpFigure *up_graph_tool_figure_new(const UpGraphRules *rules, UpGraphTool tool);

/* The gesture on this board, or NULL. */
gconstpointer up_board_gesture(const UpTermView *view);

/* The last move of the game if it was on this board, or NULL. */
const UpMove *up_board_last_move(const UpTermView *view);

/* Whose kind of move a legal move is. In an impartial version, either player may make it. */
UpSide up_board_move_owner(const UpTermView *view, const UpMove *move);

/* True if there is such a move, it is on this board, and it has cells. */
bool up_board_has_move(const UpTermView *view, const UpMove *move);

bool up_board_has_part(const UpTermView *view, const UpPart *part, UpPartKind kind);

typedef void (*UpBoardMoveFunc)(const UpFigure *board, UpCanvas *canvas, const UpMove *move,
                                bool wins);

/* Visits this board's marked moves: the legal ones, and then the winning ones. Of legal moves that
 * differ only in their third cell, it visits the first. */
void up_board_mark_moves(const UpTermView *view, const UpFigure *board, UpCanvas *canvas,
                         UpBoardMoveFunc mark);

/* The paper that an editor draws on. */
void up_board_draw_sheet(UpCanvas *canvas, UpRect sheet);

/* A rounded plate, in Left's solid style or Right's outlined one. */
UpStyle up_side_style(UpSide side, double width);

/* What stands for a value under the flags in `show`, or NULL if nothing does. `worth` may be NULL.
 * Sets the role to draw it in, which is the accent if the value is hidden. */
UpLabel *up_caption_new(const UpWorth *worth, guint show, bool equals, const UpTypeStyle *style,
                        UpRole *role);
