/* The referee's jobs in infinite chess. Each owns what its spec points to, so start it exactly
 * once.
 */
#pragma once

#include "engine/document/sum-block.h"
#include "engine/explain/chess/countdown.h"

typedef struct {
  UpChessMove move;
  UpChessStrategy strategy;
} UpChessChoice;

/* Its result is the computer's UpChessChoice. */
UpJobSpec up_chess_choice_job(const UpPosition *position);

/* Its result is an UpMoveList: the best move if the mover has a value, and none if he has none. */
UpJobSpec up_chess_winning_job(const UpPosition *position);

/* Its result is the block after the moves of up_chess_fast_forward(). */
UpJobSpec up_chess_fast_forward_job(const UpSumBlock *block, const UpPosition *position,
                                    const UpChessVerdict *verdict, UpSide winner);
