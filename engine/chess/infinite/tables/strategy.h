/* Best play, read from a table. The state's position must be a mate that the table has solved. The
 * moves come from the rules, and only their values from the table. */
#pragma once

#include "engine/chess/infinite/tables/table.h"
#include "engine/chess/infinite/value/mating-tree.h"

typedef struct {
  const UpChessTable *table;
  const UpTableWindow *window;
  UpChessState *state; /* it is left as it was */
} UpTableGame;

/* Appends, as UpChessMove, a quickest mate against a longest defence. */
void up_table_add_line(const UpTableGame *game, GArray *line);

/* NULL if it would have more nodes than `most`, and after a halt. */
UpMatingTree *up_table_mating_tree(UpWorker *worker, const UpTableGame *game, guint most);
