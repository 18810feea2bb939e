/* White's game value against a bare king, by retrograde tables. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

/* NULL if the position lies in no table's window, and perhaps after a halt. Otherwise a value that
 * is exact within a window, with its line; or unknown, if no window holds a mate. A reach of 0 asks
 * for the usual windows. A mating tree that is wanted is given unless it is too large, and has been
 * replayed by the checker. The side that is not to move must not be in check. */
UpChessVerdict *up_chess_consult_tables(UpWorker *worker, const UpChess *chess, guint reach,
                                        bool wants_tree);
