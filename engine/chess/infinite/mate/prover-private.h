/* The inside of a prover, for the search and for reading its proof. */
#pragma once

#include "engine/base/worker.h"
#include "engine/chess/infinite/mate/choices.h"
#include "engine/chess/infinite/mate/prover.h"

/* A move of White's, and the leeway that it leaves him. */
typedef struct {
  UpChessMove move;
  UpLeeway leeway;
} UpAttack;

typedef struct {
  UpAttack attack;
  guint rank; /* 0 for a mate */
} UpCandidate;

struct UpProver {
  UpStyle style;
  bool goes_far;
  UpChooser chooser;
  UpMemo *memo;
  GArray *wins;       /* of UpAttack */
  GArray *candidates; /* of UpCandidate: a stack */
  GArray *killers;    /* of UpChessMove: the last that succeeded at each ply */
  guint32 era;

  guint least;
  guint length;
  bool has_waived;
  bool bisects; /* the next time that it tries for a shorter mate */

  UpWorker *worker; /* of this spell */
  UpEffort limit;
  guint ply;
};

#define UP_FULL_LEEWAY ((UpLeeway){UP_ANY_MOVES, UP_WAITING_MOVE})

static inline UpLeeway up_first_leeway(const UpProver *prover) {
  return (UpLeeway){prover->style.liberties, UP_WAITING_MOVE};
}

/* Once it is true it stays so, and no result of this spell counts any more. */
static inline bool up_prover_must_stop(UpProver *prover) {
  return up_worker_tick(prover->worker) || prover->chooser.spent >= prover->limit;
}

static inline UpChessMove *up_prover_killer(UpProver *prover) {
  if (prover->ply >= prover->killers->len)
    g_array_set_size(prover->killers, prover->ply + 1);
  return &g_array_index(prover->killers, UpChessMove, prover->ply);
}

/* Pushes White's moves for a mate in at most so many, in the order to try them. */
void up_prover_push_candidates(UpProver *prover, const UpLeeway *leeway, guint depth);

/* Is called with a move of Black's made, and returns false to end the visit. */
typedef bool (*UpReplyFunc)(UpProver *prover, UpChessMove reply, gpointer data);

/* Visits the moves that Black is given, captures first, and says how much they cover. It visits
 * none if he is stalemated, and then they cover too little. */
UpCover up_prover_visit_replies(UpProver *prover, UpReplyFunc visit, gpointer data);
