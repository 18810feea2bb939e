/* Notes on whole positions, kept in the engine's arena from one job to the next. Any of them may be
 * gone by the next job, and none is kept on a very large position. */
#pragma once

#include "engine/chess/infinite/value/verdict.h"

/* The topic tells apart the questions about one position. */
void up_notebook_keep_verdict(UpWorker *worker, const UpChess *chess, const char *topic,
                              const UpChessVerdict *verdict);

/* A copy of what was kept, or NULL. */
UpChessVerdict *up_notebook_find_verdict(UpWorker *worker, const UpChess *chess, const char *topic);
