/* A depth-first search for White's shortest mate in one style of play. A style limits White alone,
 * so a narrow one can look very deep, and any mate that it finds is a mate.
 *
 * A prover works in spells of counted effort. Any worker may do a spell, with the same result. */
#pragma once

#include "engine/chess/infinite/mate/memo.h"
#include "engine/chess/infinite/value/mating-tree.h"

enum {
  UP_LONGEST_MATE = 5000,
  UP_ANY_REPLIES = G_MAXINT,
};

typedef struct {
  guint replies; /* a check is free if Black has at most so many */
  /* So are White's first move, captures, answers to checks, a move to the square that he has just
   * left, and another step by the same pawn. */
  bool follows_up;
  bool walks;      /* so is any step of his king towards Black's */
  guint liberties; /* other moves in a line; or UP_ANY_MOVES */
  guint finish;    /* a line may end with so many moves of any kind */
} UpStyle;

typedef struct {
  guint least;     /* no mate in its style is shorter; UP_NO_MATE if there is none */
  guint length;    /* of the best that it has found, or UP_NO_MATE */
  bool has_waived; /* it gave up lines where Black's moves could not be listed: `least` may be high
                    */
  UpEffort spent;
} UpStanding;

typedef struct {
  UpMatingTree *tree;
  guint length;
  bool is_complete; /* it covers all of Black's legal moves, and not only a sample */
  GArray *line;     /* of UpChessMove: a longest one */
} UpProof;

typedef struct UpProver UpProver;

/* Unless Black `goes_far`, his long slides are tried only in the window and in line with a king. */
UpProver *up_prover_new(const UpMateField *field, const UpStyle *style, bool goes_far);
void up_prover_free(UpWorker *worker, UpProver *prover);

UpStanding up_prover_standing(const UpProver *prover);

/* Whether it could still find a mate of at most so many moves, and shorter than its own. */
bool up_prover_has_work(const UpProver *prover, guint longest);

void up_prover_work(UpWorker *worker, UpProver *prover, guint longest, UpEffort effort);

/* Of the best mate that it has found. The caller owns the fields. False after a halt. */
bool up_prover_prove(UpWorker *worker, UpProver *prover, UpProof *proof);
