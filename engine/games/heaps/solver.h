/* The moves and the Grundy values of positions that have an UpHeapRule. */
#pragma once

#include "engine/games/heaps/sequence.h"
#include "engine/rules/impartial.h"

extern const UpGrundySolver up_heaps_solver;

/* Heap by heap and amount by amount: the move that leaves one heap or none, and then the splits. */
void up_heaps_list_moves(const UpPosition *position, UpSide side, UpMoveList *list);

/* In the same order, the moves in one heap that leave it this value. The sequence covers it. */
void up_heaps_list_moves_to(UpWorker *worker, const UpPosition *position,
                            const UpSequence *sequence, guint heap, guint32 value, UpSide side,
                            UpMoveList *list);
