/* What is left of a proved mate after some of its moves. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

/* For the position at a node of a tree that the checker has passed: a bound, with the part of the
 * tree below that node, and its longest line. */
UpChessVerdict *up_chess_verdict_below(const UpMatingTree *tree, guint node);

/* The same after a move. NULL if the verdict has no tree, or the tree has no such first move. */
UpChessVerdict *up_chess_verdict_after(const UpChessVerdict *verdict, UpChessMove move);
