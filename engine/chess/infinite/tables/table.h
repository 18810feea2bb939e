/* The retrograde table of a window. It lies in the engine's arena, so it stays warm between jobs,
 * and it is solved only as deeply as it has been asked. Each function runs on a job's first worker.
 */
#pragma once

#include "engine/base/engine.h"
#include "engine/chess/infinite/tables/window.h"

enum {
  UP_TABLE_NO_MATE = G_MAXUINT8, /* and every mate that a table holds is shorter */
};

typedef struct UpChessTable UpChessTable;

/* The most memory that one table may take from this engine's budget. */
guint64 up_chess_table_allowance(const UpWorker *worker);

/* Borrowed until the job ends; NULL after a halt. */
UpChessTable *up_chess_table_open(UpWorker *worker, const UpTableWindow *window);

/* The moves that White needs within the window, or UP_TABLE_NO_MATE. It solves as much of the table
 * as that takes, on every worker, and may halt. A halt loses none of the work. */
guint up_chess_table_solve(UpWorker *worker, UpChessTable *table, const UpFormation *formation,
                           UpSide turn);

/* The same from what is solved already, which includes every mate shorter than one that is known.
 */
guint up_chess_table_peek(const UpChessTable *table, const UpFormation *formation, UpSide turn);
