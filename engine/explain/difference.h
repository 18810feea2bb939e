/* Negatives and differences of sums of positions, and the order that they decide. */
#pragma once

#include "engine/rules/sum.h"
#include "engine/values/value.h"

/* The sum of the terms' negatives, which are charged to the budget. Never NULL. */
UpSum *up_negate_game(UpWorker *worker, const UpSum *sum);

/* G's terms, and then the negatives of H's. Never NULL. */
UpSum *up_difference_game(UpWorker *worker, const UpSum *g, const UpSum *h);

/* These search for a win in the difference, unless both games are typed values. */
UpRelation up_compare_games(UpWorker *worker, const UpSum *g, const UpSum *h);

/* Whether `side` wins G - H moving first. */
bool up_wins_difference(UpWorker *worker, const UpSum *g, const UpSum *h, UpSide side);
