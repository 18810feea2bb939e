/* Winning moves, and the computer's choice of a move. */

#include "engine/rules/impartial.h"
#include "engine/search/open-search.h"
#include "engine/search/outcome-search.h"
#include "engine/search/solve.h"
#include "engine/search/sudden-search.h"
#include "engine/search/summands.h"
#include "engine/search/transfinite-search.h"
#include "engine/search/value-search.h"
#include "engine/values/order.h"

#include <math.h>

enum {
  MOST_TRIED_MOVES = 256, /* in a term with a Grundy value */
  MOST_WEIGHED_MOVES = 4096,
  BYTES_PER_MOVE = 96, /* without its text */
};

static bool move_wins(UpWorker *worker, const UpSum *sum, const UpMove *move) {
  g_autoptr(UpSum) after = up_sum_play(sum, move, NULL);

  up_worker_poll(worker);
  return !up_solve_wins_first(worker, after, up_opponent(move->side)) && !worker->halted;
}

/* Whether `side` wins by leaving rest + ∗nimber. */
static bool wins_second(UpWorker *worker, UpValue rest, guint64 nimber, UpSide side) {
  return up_no_better(worker, side, up_value_nimber(worker, nimber), rest);
}

static bool has_grundy(const UpPosition *position) {
  mpz_t grundy;

  mpz_init(grundy);
  const bool has = up_position_grundy(position, grundy);
  mpz_clear(grundy);
  return has;
}

typedef struct {
  UpWorker *worker;
  const UpSum *sum;
  guint term;
  bool first_only; /* one winning move is enough */
} Trial;

/* The moves that leave the nimber of the whole sum at `nimber`. */
static void add_moves_to(Trial trial, UpSide side, const UpSummands *others, guint64 nimber,
                         UpMoveList *list) {
  const UpPosition *position = trial.sum->terms[trial.term];
  const UpRuleset *ruleset = position->ruleset;
  g_autoptr(UpOrdinal) target = up_summands_nimber(others, nimber);

  if (ruleset->transfinite != NULL) {
    up_transfinite_add_moves_to(trial.worker, position, side, target, trial.first_only, list);
  } else if (up_ordinal_is_finite(target)) {
    mpz_t natural;

    mpz_init(natural);
    up_ordinal_finite_part(target, natural);
    if (ruleset->moves_to_grundy != NULL && has_grundy(position))
      ruleset->moves_to_grundy(position, side, natural, list);
    else
      ruleset->solver->moves_to(trial.worker, position, side, natural, list);
    mpz_clear(natural);
  }
}

/* For a term that can list its moves to a Grundy value. All remote stars act alike, so unless they
 * win, only the few smaller nimbers can. Returns false if they do win: then so do nearly all of the
 * moves, and trying them in turn soon fills the list. Returns false too if several nimbers win and
 * the moves must keep their order. */
static bool add_moves_by_grundy(Trial trial, UpSide side, bool in_order, UpMoveList *winning) {
  UpWorker *worker = trial.worker;
  g_autoptr(GArray) nimbers = g_array_new(FALSE, FALSE, sizeof(guint64));
  g_autoptr(UpSum) others = up_sum_remove(trial.sum, trial.term);
  UpSummands summands;

  up_summands_init(&summands, worker, others->terms, others->n_terms);
  const UpValue rest = up_summands_value(worker, &summands);
  const guint64 remote = up_value_remote_star(worker, rest);
  const bool remote_wins = wins_second(worker, rest, remote, side);

  for (guint64 nimber = 0; !remote_wins && nimber < remote && !up_worker_tick(worker); nimber++)
    if (wins_second(worker, rest, nimber, side))
      g_array_append_val(nimbers, nimber);

  const bool lists = !remote_wins && !(in_order && nimbers->len > 1);
  for (guint i = 0; lists && i < nimbers->len && !up_worker_tick(worker); i++)
    add_moves_to(trial, side, &summands, g_array_index(nimbers, guint64, i), winning);
  up_summands_clear(&summands, worker);
  return lists;
}

static bool has_many_moves(const UpPosition *position, UpSide side) {
  g_autoptr(UpMoveList) list = up_move_list_new(MOST_TRIED_MOVES);

  position->ruleset->list_moves(position, side, list);
  return list->truncated;
}

/* False if the term's moves have to be tried. */
static bool add_moves_at_once(Trial trial, UpSide side, UpMoveList *winning) {
  const UpPosition *position = trial.sum->terms[trial.term];
  const bool is_endless = position->ruleset->transfinite != NULL;
  const UpGrundySolver *solver = position->ruleset->solver;
  const bool is_solver = is_endless || (solver != NULL && solver->moves_to != NULL);

  if (!is_solver && (position->ruleset->moves_to_grundy == NULL || !has_grundy(position)))
    return false;
  if (up_sum_sudden_rules(trial.sum) != NULL && !up_sudden_is_ordinary(trial.worker, trial.sum))
    return false;

  const bool has_many = is_endless || has_many_moves(position, side);
  return (has_many || is_solver) && add_moves_by_grundy(trial, side, !has_many, winning);
}

/* Moves are tried as they are listed, since there may be too many to hold. */
static bool keep_if_winning(UpMoveList *list, const UpMove *listed) {
  const Trial *trial = list->filter_data;
  UpMove move = *listed;

  if (trial->first_only && list->moves->len > 0) {
    list->truncated = true;
    return false;
  }
  move.term = trial->term;
  const bool wins = move_wins(trial->worker, trial->sum, &move) &&
                    up_worker_charge(trial->worker, BYTES_PER_MOVE + strlen(move.text));
  list->truncated |= trial->worker->halted;
  return wins;
}

/* Which of a position's moves are wanted. */
typedef enum {
  ALL_MOVES,
  BEST_MOVES, /* dominated ones may be left out */
} Selection;

static void list_moves(const UpPosition *position, UpSide side, Selection selection,
                       UpMoveList *list) {
  if (selection == BEST_MOVES && position->ruleset->list_best_moves != NULL)
    position->ruleset->list_best_moves(position, side, list);
  else
    position->ruleset->list_moves(position, side, list);
}

static void set_term(UpMoveList *list, guint first, guint term) {
  for (guint i = first; i < list->moves->len; i++)
    g_array_index(list->moves, UpMove, i).term = term;
}

static void try_moves(Trial trial, UpSide side, Selection selection, UpMoveList *winning) {
  winning->filter = keep_if_winning;
  winning->filter_data = &trial;
  list_moves(trial.sum->terms[trial.term], side, selection, winning);
  winning->filter = NULL;
  winning->filter_data = NULL;
}

/* False if a term's few best moves show that none of its moves wins. */
static bool may_win_in_term(Trial trial, UpSide side) {
  if (trial.sum->terms[trial.term]->ruleset->list_best_moves == NULL)
    return true;

  g_autoptr(UpMoveList) none = up_move_list_new(0);
  try_moves(trial, side, BEST_MOVES, none);
  return none->truncated;
}

static UpMoveList *list_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side,
                                      Selection selection, guint limit) {
  UpMoveList *winning = up_move_list_new(limit);

  if (up_sum_open_rules(sum) != NULL) {
    up_open_add_winning_moves(worker, sum, side, winning);
    return winning;
  }
  /* The sum may be over, or may have no winner, or may be lost by a theorem. */
  if ((up_sum_sudden_rules(sum) != NULL || up_sum_is_transfinite(sum)) &&
      (!up_solve_wins_first(worker, sum, side) || up_sum_winners(sum) != 0))
    return winning;
  for (guint term = 0; term < sum->n_terms && !winning->truncated && !up_worker_tick(worker);
       term++) {
    const Trial trial = {worker, sum, term, selection == BEST_MOVES};
    const guint first = winning->moves->len;

    if (!add_moves_at_once(trial, side, winning) && may_win_in_term(trial, side))
      try_moves(trial, side, selection, winning);
    set_term(winning, first, term);
    winning->truncated |= trial.first_only && winning->moves->len > 0;
  }
  return winning;
}

UpMoveList *up_solve_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side, guint limit) {
  return list_winning_moves(worker, sum, side, ALL_MOVES, limit);
}

static UpMoveList *list_weighed_moves(const UpSum *sum, UpSide side) {
  UpMoveList *list = up_move_list_new(MOST_WEIGHED_MOVES);
  const guint n_terms = up_sum_winners(sum) == 0 ? sum->n_terms : 0;

  for (guint term = 0; term < n_terms && !list->truncated; term++) {
    const guint first = list->moves->len;

    list_moves(sum->terms[term], side, BEST_MOVES, list);
    set_term(list, first, term);
  }
  return list;
}

/* How much `side` likes a position, as the outcome search would guess it. It does not depend on
 * what the tables hold. An impartial game that is harder to solve leaves more room for mistakes. */
static gint64 appeal(UpWorker *worker, UpPosition *position, UpSide side) {
  UpSummands summands;
  gint64 merit = position->ruleset->sudden != NULL ? position->ruleset->sudden->merit(position) : 0;
  gint64 size = 0;

  if (position->ruleset->transfinite != NULL)
    return 0;
  up_summands_init_unsolved(&summands, worker, &position, 1);
  if (summands.unsolved->len > 0)
    size -= (gint64)(UP_MERIT_OF_A_MOVE *
                     MIN(log2(1 + position->ruleset->solver->effort(position)), DBL_MAX_EXP));
  for (guint i = 0; i < summands.values->len; i++)
    merit += up_value_merit(worker, g_array_index(summands.values, UpValue, i));
  for (guint i = 0; i < summands.parts->len; i++) {
    const UpPart *part = summands.parts->pdata[i];
    const UpAssessment assessment = up_part_assess(worker, part);

    merit += assessment.is_small ? up_value_merit(worker, up_part_value(worker, part))
                                 : assessment.merit;
    size += assessment.is_small ? 0 : assessment.size;
  }
  up_summands_clear(&summands, worker);
  return (side == UP_LEFT ? merit : -merit) - size;
}

typedef struct {
  const UpMove *move;
  gint64 gain;
} Candidate;

static int by_falling_gain(gconstpointer first, gconstpointer second) {
  const Candidate *a = first;
  const Candidate *b = second;

  return (a->gain < b->gain) - (a->gain > b->gain);
}

/* Of Candidate, most promising first. */
static GArray *rank_moves(UpWorker *worker, const UpSum *sum, const UpMoveList *list) {
  GArray *candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  gint64 before = 0;

  for (guint i = 0; i < list->moves->len && !worker->halted; i++) {
    const UpMove *move = up_move_list_get(list, i);
    UpPosition *term = sum->terms[move->term];
    g_autoptr(UpPosition) after = term->ruleset->play(term, move->side, move->text);

    if (i == 0 || move->term != move[-1].term)
      before = appeal(worker, term, move->side);
    g_array_append_vals(candidates, &(Candidate){move, appeal(worker, after, move->side) - before},
                        1);
    up_worker_poll(worker);
  }
  g_array_sort(candidates, by_falling_gain);
  return candidates;
}

UpMove *up_sum_lay_out_move(UpWorker *worker, const UpSum *sum, UpMove *move) {
  const UpPosition *term = move != NULL ? sum->terms[move->term] : NULL;

  if (term != NULL && term->ruleset->lay_out_move != NULL && !worker->halted)
    term->ruleset->lay_out_move(worker, term, move);
  return move;
}

UpMove *up_sum_plausible_move(UpWorker *worker, const UpSum *sum, UpSide side) {
  if (up_sum_open_rules(sum) != NULL)
    return up_open_best_move(worker, sum, side, NULL);

  UpMove *stalling = up_sum_winners(sum) == 0 ? up_stalling_move(sum, side) : NULL;
  if (stalling != NULL)
    return stalling;

  g_autoptr(UpMoveList) list = list_weighed_moves(sum, side);
  g_autoptr(GArray) candidates = rank_moves(worker, sum, list);
  if (candidates->len == 0)
    return NULL;
  return up_sum_lay_out_move(worker, sum,
                             up_move_copy(g_array_index(candidates, Candidate, 0).move));
}

static bool has_solver(const UpSum *sum) {
  for (guint i = 0; i < sum->n_terms; i++)
    if (sum->terms[i]->ruleset->solver != NULL)
      return true;
  return false;
}

/* There is one, unless the worker halts. */
static UpMove *find_winning_move(UpWorker *worker, const UpSum *sum, UpSide side) {
  UpMove *mirroring = up_mirror_move(worker, sum, side);

  if (mirroring != NULL)
    return mirroring;

  g_autoptr(UpMoveList) list = up_sum_is_transfinite(sum) ? NULL : list_weighed_moves(sum, side);
  if (list == NULL || list->truncated || (has_solver(sum) && up_sum_is_impartial(sum))) {
    g_autoptr(UpMoveList) winning = list_winning_moves(worker, sum, side, BEST_MOVES, 1);
    return winning->moves->len > 0 ? up_move_copy(up_move_list_get(winning, 0)) : NULL;
  }

  g_autoptr(GArray) candidates = rank_moves(worker, sum, list);
  for (guint i = 0; i < candidates->len && !worker->halted; i++)
    if (move_wins(worker, sum, g_array_index(candidates, Candidate, i).move))
      return up_move_copy(g_array_index(candidates, Candidate, i).move);
  return NULL;
}

UpMove *up_solve_best_move(UpWorker *worker, const UpSum *sum, UpSide side, bool *wins) {
  if (up_sum_open_rules(sum) != NULL)
    return up_open_best_move(worker, sum, side, wins);
  *wins = up_solve_wins_first(worker, sum, side);
  return *wins ? up_sum_lay_out_move(worker, sum, find_winning_move(worker, sum, side))
               : up_sum_plausible_move(worker, sum, side);
}
