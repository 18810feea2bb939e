/* Sums that have an open game in them. Each function halts unless that is their only term. This
 * header is for the engine's own layers. */
#pragma once

#include "engine/rules/open.h"

/* It may set `basis`, unless that is NULL. */
UpSide up_open_winner(UpWorker *worker, const UpSum *sum, char **basis);

bool up_open_wins_first(UpWorker *worker, const UpSum *sum, UpSide side);
void up_open_add_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side, UpMoveList *list);

/* NULL if `side` cannot move. It sets `wins`, unless that is NULL, if the move is known to win. */
UpMove *up_open_best_move(UpWorker *worker, const UpSum *sum, UpSide side, bool *wins);
