/* Game values and best moves, by whichever method suits the position. Each function runs on a job's
 * first worker, and may halt. */
#pragma once

#include "engine/chess/infinite/plan/plan.h"

/* A position, with what guides the search for its value. It borrows its fields. */
typedef struct {
  UpChess *chess;
  UpChessPlan *plan; /* optional */
  guint reach;       /* of the search's window, or 0 for the usual one */
} UpChessStudy;

/* One side's game value. Never NULL. */
UpChessVerdict *up_chess_appraise(UpWorker *worker, const UpChessStudy *study, UpSide winner);

/* The same for the position after a legal move. It spends less effort, so that every move of a
 * position can be labelled; but it draws on the mating tree of an earlier up_chess_appraise(). */
UpChessVerdict *up_chess_appraise_move(UpWorker *worker, const UpChessStudy *study,
                                       UpChessMove move, UpSide winner);

typedef enum {
  UP_CHESS_REDUCES,   /* the mover's own value falls */
  UP_CHESS_DELAYS,    /* the longest defence; at a limit, where none is longest, a long one */
  UP_CHESS_MAINTAINS, /* a defence, after which the opponent is proved to have no value */
  UP_CHESS_GUESSES,   /* no mate was found after it, which proves nothing */
} UpChessStrategy;

/* The computer's move for the side to move. False if there is none. */
bool up_chess_choose_move(UpWorker *worker, const UpChessStudy *study, UpChessMove *move,
                          UpChessStrategy *strategy);
