/* Positions of the ruleset Chess: a board, with what is kept beside it. */
#pragma once

#include "engine/chess/infinite/notation/layers.h"
#include "engine/chess/infinite/value/appraise.h"
#include "engine/rules/ruleset.h"

/* Read the fields freely, and change none. */
typedef struct {
  UpChessStudy study;
  UpBox frame;          /* the squares that are shown first and exported; empty to fit the men */
  UpLayerNames *layers; /* optional, in three dimensions */
  char *note;           /* optional: what its reader has left out. It is no part of its text. */
} UpChessGame;

/* Borrowed; or NULL for a position of another ruleset. */
const UpChessGame *up_position_chess(const UpPosition *position);

/* It takes its own references. */
UpPosition *up_chess_position_new(const UpChessGame *game);

/* After an edit: the same position, with its plan and all else, on another board. */
UpPosition *up_chess_position_edited(const UpPosition *position, const UpChess *chess);

/* With the plan of this text in place of its own; or with none, if the text is blank. */
UpPosition *up_chess_position_with_plan(const UpPosition *position, const char *text,
                                        GError **error);

/* After a move, with what is left of the plan. The error says why it is not legal. */
UpPosition *up_chess_position_play(const UpPosition *position, UpChessMove move, GError **error);

/* The frame, or else a box that shows the men with a margin, and how the patterns go on. */
UpBox up_chess_position_frame(const UpPosition *position);

/* Between a legal move and the ruleset's form of it, whose text is algebraic: Re10, Qxf5+, and
 * R(5,1000000) where a square has no letter. It has no cells. */
UpMove *up_chess_position_name_move(const UpPosition *position, UpChessMove move);
bool up_chess_position_read_move(const UpPosition *position, const char *text, UpChessMove *move,
                                 GError **error);
