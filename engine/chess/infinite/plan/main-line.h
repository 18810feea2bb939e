/* Best play under a plan, move by move on the whole board. Private to this folder. */
#pragma once

#include "engine/chess/infinite/plan/worth.h"

typedef struct {
  guint most;                 /* moves */
  bool stops_at_announcement; /* or else the defender makes short ones */
} UpLineRequest;

/* Appends UpChessMove until the line is long enough. `node` is the position, or the one after the
 * plan's move if the winner is to move. */
void up_plan_add_main_line(UpWorker *worker, UpPlanWorth *worth, const UpFreeRegion *region,
                           const UpChess *chess, UpPlanNode node, UpLineRequest request,
                           GArray *line);
