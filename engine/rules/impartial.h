/* What an impartial game can offer the solvers, beyond its plain moves.
 *
 * All of these but `effort` run on a job's first worker. They may be slow, may share their work
 * with the other workers, and may halt: with UP_ERROR_REACH where a table would pass a limit. */
#pragma once

#include "engine/base/halt.h"
#include "engine/rules/ruleset.h"

/* For a game whose Grundy values must be worked out. */
struct UpGrundySolver {
  void (*grundy)(UpWorker *worker, const UpPosition *position, mpz_ptr value);
  /* Optional, where it is cheaper than `grundy`: whether the Grundy value is `value`. */
  bool (*equals)(UpWorker *worker, const UpPosition *position, mpz_srcptr value);
  /* Optional, where it is cheaper than trying each: the moves to positions whose Grundy value is
   * `target`, in the order of the plain moves, until the list is full. */
  void (*moves_to)(UpWorker *worker, const UpPosition *position, UpSide side, mpz_srcptr target,
                   UpMoveList *list);
  /* A quick guess at the work of `grundy` from empty tables, in units of about 100 ns, and infinite
   * if it is out of reach. It decides which terms are solved first, and never an answer. */
  double (*effort)(const UpPosition *position);
};

/* For misère play, where whoever moves last loses. Each field is optional. */
struct UpMisereRules {
  bool is_nim; /* a position is heaps (heaps.h), and a move takes any number from one of them */
  /* Appends parts whose sum has the position's own game tree, but for the order of options and
   * their repeats. Their kernels' `expand` must keep to that too, so it may fold symmetries and
   * drop what has no move, but use no nimber, prune nothing and cancel no pair. */
  void (*split)(const UpPosition *position, UpParts *parts);
  /* Sets whether the mover wins when the position is the whole game. False if it cannot tell. */
  bool (*wins_alone)(UpWorker *worker, const UpPosition *position, bool *wins);
  /* Where `wins_alone` tells and the moves are too many to try: the winning ones. */
  void (*list_winning)(UpWorker *worker, const UpPosition *position, UpSide side, UpMoveList *list);
};
