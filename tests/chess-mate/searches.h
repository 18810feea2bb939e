/* Searches for the tests, with the effort of labelling a move unless they say otherwise. */
#pragma once

#include "engine/chess/infinite/mate/search.h"
#include "tests/chess-values/positions.h"

/* One of the paper's figures, by its number. */
UpChess *figure(const char *number);

/* With squares set as in "p6,9 .7,3", where a dot clears one. */
UpChess *edited(const UpChess *chess, const char *edits);

/* If the verdict is proved, the checker must agree with it. */
UpChessVerdict *search_briefly(UpWorker *worker, const UpChess *chess);

/* The same with a full search, at half the usual reach and so half the usual effort. */
UpChessVerdict *search_fully(UpWorker *worker, const UpChess *chess);

void assert_tree_holds(UpWorker *worker, const UpChessVerdict *verdict, const UpChess *chess);

void assert_says(const UpChessVerdict *verdict, const char *words);
