/* Winning moves, and the computer's choice of a move. */

#include "engine/search/outcome-search.h"
#include "engine/search/solve.h"
#include "engine/search/summands.h"
#include "engine/search/value-search.h"
#include "engine/values/order.h"

enum {
  FIRST_WINDOW = 256, /* moves are listed in windows, each four times the last */
  MOST_WEIGHED_MOVES = 4096,
  BYTES_PER_MOVE = 96,
};

static bool move_wins(UpWorker *worker, const UpSum *sum, const UpMove *move) {
  g_autoptr(UpSum) after = up_sum_play(sum, move, NULL);

  up_worker_poll(worker);
  return !up_solve_wins_first(worker, after, up_opponent(move->side)) && !worker->halted;
}

static UpMoveList *list_term_moves(const UpSum *sum, guint term, UpSide side, guint limit) {
  UpMoveList *list = up_move_list_new(limit);

  sum->terms[term]->ruleset->list_moves(sum->terms[term], side, list);
  for (guint i = 0; i < list->moves->len; i++)
    g_array_index(list->moves, UpMove, i).term = term;
  return list;
}

/* Whether `side` wins by leaving rest + ∗nimber. */
static bool wins_second(UpWorker *worker, UpValue rest, guint64 nimber, UpSide side) {
  return up_no_better(worker, side, up_value_number_up_star(worker, UP_VALUE_ZERO, 0, nimber),
                      rest);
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
  const guint first = winning->moves->len;

  mpz_init(target);
  for (guint64 nimber = 0; !remote_wins && nimber < remote && !up_worker_tick(worker); nimber++)
    if (wins_second(worker, rest, nimber, side)) {
      mpz_set_ui(target, (gulong)nimber);
      mpz_xor(target, target, summands.grundy);
      position->ruleset->moves_to_grundy(position, side, target, winning);
    }
  for (guint i = first; i < winning->moves->len; i++)
    g_array_index(winning->moves, UpMove, i).term = term;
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

static void add_winning_moves(UpWorker *worker, const UpSum *sum, guint term, UpSide side,
                              UpMoveList *winning) {
  guint n_tried = 0;

  for (guint window = FIRST_WINDOW; !winning->truncated && !worker->halted; window *= 4) {
    g_autoptr(UpMoveList) list = list_term_moves(sum, term, side, window);

    if (list->truncated && window == FIRST_WINDOW && has_grundy(sum->terms[term]) &&
        add_moves_by_grundy(worker, sum, term, side, winning))
      return;
    for (; n_tried < list->moves->len && !winning->truncated && !worker->halted; n_tried++) {
      UpMove move = *up_move_list_get(list, n_tried);

      if (move_wins(worker, sum, &move)) {
        move.text = g_strdup(move.text);
        up_move_list_take(winning, move);
      }
    }
    if (!list->truncated || winning->truncated)
      return;
    if (window > G_MAXUINT / 4)
      up_worker_halt_for_memory(worker);
    up_worker_charge(worker, (gsize)window * 4 * BYTES_PER_MOVE);
  }
}

UpMoveList *up_solve_winning_moves(UpWorker *worker, const UpSum *sum, UpSide side, guint limit) {
  UpMoveList *winning = up_move_list_new(limit);

  for (guint term = 0; term < sum->n_terms && !winning->truncated && !worker->halted; term++)
    add_winning_moves(worker, sum, term, side, winning);
  return winning;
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
  g_autoptr(UpMoveList) list = up_sum_list_moves(sum, side, MOST_WEIGHED_MOVES);
  g_autoptr(GArray) candidates = rank_moves(worker, sum, list);

  return candidates->len > 0 ? up_move_copy(g_array_index(candidates, Candidate, 0).move) : NULL;
}

/* There is one, unless the worker halts. */
static UpMove *find_winning_move(UpWorker *worker, const UpSum *sum, UpSide side) {
  g_autoptr(UpMoveList) list = up_sum_list_moves(sum, side, MOST_WEIGHED_MOVES);

  if (list->truncated) {
    g_autoptr(UpMoveList) winning = up_solve_winning_moves(worker, sum, side, 1);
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
