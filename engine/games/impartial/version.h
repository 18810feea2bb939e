/* The impartial version of a game, in which either player may make the moves of both.
 *
 * Its ruleset is a copy of the game's with other moves, and its positions have the game's own
 * state. So they are drawn and edited as the game's are. A move has the game's text, after L. or R.
 * where that text means one thing for Left and another for Right. */
#pragma once

#include "engine/rules/sum.h"

/* Whether the position is of a registered game that has such a version, or is of one. */
bool up_position_has_versions(const UpPosition *position);

/* For a position that has versions: the same in the other one. */
UpPosition *up_position_other_version(const UpPosition *position);

/* Turns a legal move of the game behind `position` into the move by which `mover` makes it. It does
 * nothing if the position is not of an impartial version. */
void up_move_adopt(UpMove *move, const UpPosition *position, UpSide mover);

/* Impartial(G). A term that is impartial already stays as it is. It may halt. */
UpSum *up_sum_make_impartial(UpWorker *worker, const UpSum *sum);

/* version-solver.c */

extern const UpGrundySolver up_version_solver;
