/* Winning moves, and the computer's choice of a move. */

#include "engine/search/outcome-search.h"
#include "engine/search/solve.h"
#include "engine/search/summands.h"
#include "engine/search/value-search.h"
#include "engine/values/order.h"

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

/* For a term with a Grundy value and too many moves to try. All remote stars act alike, so unless
 * they win, only the few smaller nimbers can. Returns false if they do win: then so do nearly all
 * of the moves, and trying them in turn soon fills the list. */
static bool add_moves_by_grundy(UpWorker *worker, const UpSum *sum, guint term, UpSide side,
                                UpMoveList *winning) {
  const UpPosition *position = sum->terms[term];
  g_autoptr(UpSum) others = up_sum_remove(sum, term);
  UpSummands summands;
  mpz_t target;

  up_summands_init(&summands, worker, others->terms, others->n_terms);
  const UpValue rest = up_summands_value(worker, &summands);
  const guint64 remote = up_value_remote_star(worker, rest);
  const bool remote_wins = wins_second(worker, rest, remote, side);

  mpz_init(target);
  for (guint64 nimber = 0; !remote_wins && nimber < remote && !up_worker_tick(worker); nimber++)
    if (wins_second(worker, rest, nimber, side)) {
      mpz_set_ui(target, (gulong)nimber);
      mpz_xor(target, target, summands.grundy);
      position->ruleset->moves_to_grundy(position, side, target, winning);
    }
  mpz_clear(target);
  up_summands_clear(&summands, worker);
  return !remote_wins;
}

static bool has_grundy(const UpPosition *position) {
  mpz_t grundy;

  mpz_init(grundy);
  const bool has = up_position_grundy(position, grundy);
  mpz_clear(grundy);
  return has;
}

static bool has_many_moves(const UpPosition *position, UpSide side) {
  g_autoptr(UpMoveList) list = up_move_list_new(MOST_TRIED_MOVES);

  position->ruleset->list_moves(position, side, list);
  return list->truncated;
}

typedef struct {
  UpWorker *worker;
  const UpSum *sum;
  guint term;
} Trial;

/* Moves are tried as they are listed, since there may be too many to hold. */
static bool keep_if_winning(UpMoveList *list, const UpMove *listed) {
  const Trial *trial = list->filter_data;
  UpMove move = *listed;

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

  for (guint term = 0; term < sum->n_terms && !winning->truncated && !up_worker_tick(worker);
       term++) {
    const Trial trial = {worker, sum, term};
    const guint first = winning->moves->len;
    const bool by_grundy = has_grundy(sum->terms[term]) && has_many_moves(sum->terms[term], side) &&
                           add_moves_by_grundy(worker, sum, term, side, winning);

    if (!by_grundy && may_win_in_term(trial, side))
      try_moves(trial, side, selection, winning);
    set_term(winning, first, term);
  }
  return winning;
}

UpMoveList *up_solve_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side, guint limit) {
  return list_winning_moves(worker, sum, side, ALL_MOVES, limit);
}

static UpMoveList *list_weighed_moves(const UpSum *sum, UpSide side) {
  UpMoveList *list = up_move_list_new(MOST_WEIGHED_MOVES);

  for (guint term = 0; term < sum->n_terms && !list->truncated; term++) {
    const guint first = list->moves->len;

    list_moves(sum->terms[term], side, BEST_MOVES, list);
    set_term(list, first, term);
  }
  return list;
}

/* How much `side` likes a position, as the outcome search would guess it. It does not depend on
 * what the tables hold. */
static gint64 appeal(UpWorker *worker, UpPosition *position, UpSide side) {
  UpSummands summands;
  gint64 merit = 0;
  gint64 size = 0;

  up_summands_init(&summands, worker, &position, 1);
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

UpMove *up_sum_plausible_move(UpWorker *worker, const UpSum *sum, UpSide side) {
  g_autoptr(UpMoveList) list = list_weighed_moves(sum, side);
  g_autoptr(GArray) candidates = rank_moves(worker, sum, list);

  return candidates->len > 0 ? up_move_copy(g_array_index(candidates, Candidate, 0).move) : NULL;
}

/* There is one, unless the worker halts. */
static UpMove *find_winning_move(UpWorker *worker, const UpSum *sum, UpSide side) {
  g_autoptr(UpMoveList) list = list_weighed_moves(sum, side);

  if (list->truncated) {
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
  *wins = up_solve_wins_first(worker, sum, side);
  return *wins ? find_winning_move(worker, sum, side) : up_sum_plausible_move(worker, sum, side);
}
