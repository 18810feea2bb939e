/* A measure of how hard a game is. It counts, and never times, so it is the same on every run. */
#pragma once

#include "engine/base/halt.h"
#include "engine/rules/sum.h"

enum {
  UP_MOST_COUNTED_POSITIONS = 20000
};

/* The cost of finding who wins by a plain search. With each player starting in turn, it tries the
 * plain moves in their listed order, stops at the first that wins, and remembers its answers. It
 * knows no values, regions or symmetries. A position counts once for each player to move in it. */
typedef struct {
  guint n_positions;
  bool is_complete; /* if not, it visits more than that */
} UpSearchCost;

UpSearchCost up_plain_search_cost(UpWorker *worker, const UpSum *sum);
