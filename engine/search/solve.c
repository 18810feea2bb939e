/* Values and outcomes of sums. */

#include "engine/search/solve.h"

#include "engine/rules/impartial.h"
#include "engine/search/cold-search.h"
#include "engine/search/open-search.h"
#include "engine/search/outcome-search.h"
#include "engine/search/sudden-search.h"
#include "engine/search/summands.h"
#include "engine/search/transfinite-search.h"
#include "engine/search/value-search.h"
#include "engine/values/classes.h"
#include "engine/values/order.h"

#include <glib/gi18n-lib.h>

enum {
  /* A larger nimber has too many options to search through, and is treated as a remote star. */
  MOST_SEARCHED_NIMBER = 64,
  FIRST_ATTEMPT_POLLS = 32,
  /* Beside a game that has yet to be searched, a term is simply solved up to this effort. */
  MOST_SOLVED_EFFORT = 10000000,
};

/* A running total. Closed forms are added up by themselves, and cheaply. */
typedef struct {
  UpValue closed;
  UpValue earlier; /* the other values, but for the latest */
  UpValue latest;
} Tally;

static void tally_add(UpWorker *worker, Tally *tally, UpValue g) {
  if (up_node(worker, g)->kind != UP_NODE_LISTED) {
    tally->closed = up_value_add(worker, tally->closed, g);
    return;
  }
  tally->earlier = up_value_add(worker, tally->earlier, tally->latest);
  tally->latest = g;
}

static UpValue tally_total(UpWorker *worker, const Tally *tally) {
  return up_value_add(worker, up_value_add(worker, tally->earlier, tally->latest), tally->closed);
}

static Tally tally_values(UpWorker *worker, const GArray *values) {
  Tally tally = {0};

  for (guint i = 0; i < values->len && !up_worker_tick(worker); i++)
    tally_add(worker, &tally, g_array_index(values, UpValue, i));
  return tally;
}

static UpValue add_up(UpWorker *worker, const UpSummands *summands) {
  Tally tally = tally_values(worker, summands->values);

  for (guint i = 0; i < summands->parts->len && !up_worker_tick(worker); i++)
    tally_add(worker, &tally, up_part_value(worker, summands->parts->pdata[i]));
  return tally_total(worker, &tally);
}

static void help_add_up(UpWorker *worker, gconstpointer summands) {
  add_up(worker, summands);
}

UpValue up_summands_value(UpWorker *worker, const UpSummands *summands) {
  for (guint i = 0; i < summands->parts->len && !up_worker_tick(worker); i++) {
    const UpAssessment assessment = up_part_assess(worker, summands->parts->pdata[i]);

    if (assessment.is_cold && !assessment.is_small)
      up_solve_cold_part(worker, summands->parts->pdata[i]);
  }
  up_crew_begin_sharing(worker, help_add_up, summands);
  const UpValue total = add_up(worker, summands);
  up_crew_end_sharing(worker);
  return total;
}

static UpValue nimber(UpWorker *worker, mpz_srcptr grundy) {
  return up_value_nimber(worker, mpz_fits_uint_p(grundy) ? mpz_get_ui(grundy) : G_MAXUINT);
}

static UpValue solve_terms(UpWorker *worker, UpPosition *const *terms, guint n_terms) {
  UpSummands summands;

  up_summands_init(&summands, worker, terms, n_terms);
  if (summands.infinite != NULL)
    up_worker_halt(worker, UP_ERROR_NO_VALUE,
                   _("the game has an infinite nimber in it, so it equals no short game"));

  const UpValue star = nimber(worker, summands.grundy);
  g_array_append_val(summands.values, star);
  const UpValue total = up_summands_value(worker, &summands);
  up_summands_clear(&summands, worker);
  return total;
}

bool up_position_has_value(UpWorker *worker, const UpPosition *position, char **why) {
  g_autoptr(UpSum) alone = up_sum_new((UpPosition *const *)&position, 1);

  return up_sum_has_value(worker, alone, why);
}

UpValue up_solve_value(UpWorker *worker, const UpSum *sum) {
  return solve_terms(worker, sum->terms, sum->n_terms);
}

UpValue up_solve_position(UpWorker *worker, const UpPosition *position) {
  return solve_terms(worker, (UpPosition *const *)&position, 1);
}

void up_solve_grundy(UpWorker *worker, const UpSum *sum, mpz_ptr grundy) {
  g_autoptr(UpOrdinal) ordinal = up_solve_ordinal_grundy(worker, sum, NULL);

  up_ordinal_finite_part(ordinal, grundy);
  if (!up_ordinal_is_finite(ordinal))
    up_worker_halt(worker, UP_ERROR_NO_VALUE, _("the Grundy value is infinite"));
}

/* Comparing g with -h is far cheaper than adding them. */
static bool wins_first_in_pair(UpWorker *worker, UpValue g, UpValue h, UpSide side) {
  return !up_no_better(worker, side, g, up_value_negative(worker, h));
}

typedef struct {
  const UpSummands *summands;
  UpSide side;
} Question;

static bool answer(UpWorker *worker, const Question *question) {
  const GPtrArray *parts = question->summands->parts;
  const Tally tally = tally_values(worker, question->summands->values);

  if (parts->len > 0)
    return up_search_wins_first(worker, (const UpPart *const *)parts->pdata, parts->len,
                                tally_total(worker, &tally), question->side);
  if (up_value_is_number(worker, tally.closed))
    return wins_first_in_pair(worker, tally.earlier,
                              up_value_add(worker, tally.latest, tally.closed), question->side);
  return wins_first_in_pair(worker, up_value_add(worker, tally.earlier, tally.latest), tally.closed,
                            question->side);
}

static void help_answer(UpWorker *worker, gconstpointer question) {
  answer(worker, question);
}

/* Turns the parts that are small, or solved already, into values. */
static void settle_easy_parts(UpWorker *worker, UpSummands *summands) {
  guint n_left = 0;

  for (guint i = 0; i < summands->parts->len && !up_worker_tick(worker); i++) {
    const UpPart *part = summands->parts->pdata[i];
    UpValue g = UP_VALUE_ZERO;

    if (up_part_known_value(worker, part, &g) || up_part_assess(worker, part).is_small) {
      g = up_part_value(worker, part);
      g_array_append_val(summands->values, g);
    } else {
      summands->parts->pdata[n_left++] = (gpointer)part;
    }
  }
  g_ptr_array_set_size(summands->parts, (gint)n_left);
}

/* False if the search did not end within so many polls. */
static bool attempt_answer(UpWorker *worker, const Question *question, guint64 polls, bool *wins) {
  up_worker_begin_attempt(worker, polls);
  up_crew_begin_sharing(worker, help_answer, question);
  *wins = answer(worker, question);
  up_crew_end_sharing(worker);
  return up_worker_end_attempt(worker);
}

/* Shares out the polls among the parts. The values that it finds are left in the table. */
static void attempt_values(UpWorker *worker, const GPtrArray *parts, guint64 polls) {
  for (guint i = 0; i < parts->len && !up_worker_tick(worker); i++)
    up_attempt_part_value(worker, parts->pdata[i], polls / parts->len + 1);
}

/* Whether the value of a part might make the search shorter. */
static bool might_need_values(const UpWorker *worker, const UpSummands *summands) {
  guint n_games = summands->parts->len;

  if (n_games == 1 && up_part_kernel(worker, summands->parts->pdata[0])->favours_values)
    return true;
  for (guint i = 0; n_games == 1 && i < summands->values->len; i++)
    n_games += !up_value_is_number(worker, g_array_index(summands->values, UpValue, i));
  return n_games > 1;
}

/* Searching a sum can cost the product of its parts' sizes, and finding their values only the
 * total; but one part's value can be far harder than the whole search. Nothing tells which in
 * advance, so the two take turns, each twice as long as its last. */
static bool search_or_solve_parts(UpWorker *worker, UpSummands *summands, UpSide side) {
  const Question question = {summands, side};
  bool wins = false;

  for (guint64 polls = FIRST_ATTEMPT_POLLS; !worker->halted; polls *= 2) {
    settle_easy_parts(worker, summands);
    if (attempt_answer(worker, &question, might_need_values(worker, summands) ? polls : 0, &wins))
      break;
    attempt_values(worker, summands->parts, polls / 2);
  }
  return wins;
}

static bool wins_first_with_large_nimber(UpWorker *worker, const UpSummands *summands,
                                         UpSide side) {
  const UpValue rest = up_summands_value(worker, summands);
  const guint64 remote = up_value_remote_star(worker, rest);
  const UpValue star = mpz_cmp_ui(summands->grundy, (gulong)remote) > 0
                           ? up_value_nimber(worker, remote)
                           : nimber(worker, summands->grundy);

  return wins_first_in_pair(worker, rest, star, side);
}

/* The one part that is the whole game, or NULL. */
static const UpPart *lone_part(const UpSummands *summands) {
  if (summands->parts->len != 1 || mpz_sgn(summands->grundy) != 0)
    return NULL;
  for (guint i = 0; i < summands->values->len; i++)
    if (g_array_index(summands->values, UpValue, i) != UP_VALUE_ZERO)
      return NULL;
  return summands->parts->pdata[0];
}

static bool wins_first(UpWorker *worker, UpSummands *summands, UpSide side) {
  const UpPart *lone = lone_part(summands);
  const UpKernel *kernel = lone != NULL ? up_part_kernel(worker, lone) : NULL;

  if (kernel != NULL && kernel->wins_alone != NULL)
    return kernel->wins_alone(worker, lone, lone->negated ? up_opponent(side) : side);
  if (mpz_cmp_ui(summands->grundy, MOST_SEARCHED_NIMBER) > 0)
    return wins_first_with_large_nimber(worker, summands, side);

  const UpValue star = nimber(worker, summands->grundy);
  g_array_append_val(summands->values, star);
  mpz_set_ui(summands->grundy, 0);
  return search_or_solve_parts(worker, summands, side);
}

static bool wins_first_beside(UpWorker *worker, UpValue rest, guint64 star, UpSide side) {
  return wins_first_in_pair(worker, rest, up_value_nimber(worker, star), side);
}

/* All remote stars act alike, so of the one unsolved term it is enough to ask whether it makes the
 * nimber one of the few that act otherwise. */
static bool wins_first_by_asking(UpWorker *worker, const UpSummands *summands, UpSide side) {
  const UpPosition *term = summands->unsolved->pdata[0];
  const UpValue rest = up_summands_value(worker, summands);
  const guint64 remote = up_value_remote_star(worker, rest);
  const bool usually = wins_first_beside(worker, rest, remote, side);
  bool is_exception = false;
  mpz_t target;

  mpz_init(target);
  for (guint64 star = 0; star < remote && !is_exception && !up_worker_tick(worker); star++)
    if (wins_first_beside(worker, rest, star, side) != usually) {
      mpz_set_ui(target, (gulong)star);
      mpz_xor(target, target, summands->grundy);
      is_exception = up_solve_has_grundy(worker, term, target);
    }
  mpz_clear(target);
  return usually != is_exception;
}

bool up_solve_has_grundy(UpWorker *worker, const UpPosition *position, mpz_srcptr value) {
  const UpGrundySolver *solver = position->ruleset->solver;
  mpz_t grundy;

  mpz_init(grundy);
  const bool is_closed = up_position_grundy(position, grundy);
  if (!is_closed && solver->equals == NULL)
    solver->grundy(worker, position, grundy);

  const bool has = is_closed || solver->equals == NULL ? mpz_cmp(grundy, value) == 0
                                                       : solver->equals(worker, position, value);
  mpz_clear(grundy);
  return has;
}

static bool is_worth_asking(const UpSummands *summands) {
  const UpPosition *term = summands->unsolved->len > 0 ? summands->unsolved->pdata[0] : NULL;

  return term != NULL &&
         (summands->parts->len == 0 || term->ruleset->solver->effort(term) > MOST_SOLVED_EFFORT);
}

bool up_solve_wins_first(UpWorker *worker, const UpSum *sum, UpSide side) {
  UpSummands summands;

  if (up_sum_open_rules(sum) != NULL)
    return up_open_wins_first(worker, sum, side);
  if (up_sum_sudden_rules(sum) != NULL && !up_sudden_is_ordinary(worker, sum))
    return up_sudden_wins_first(worker, sum, side);
  if (up_sum_is_transfinite(sum) && up_sum_is_impartial(sum))
    return up_transfinite_wins_first(worker, sum, NULL);
  up_summands_init_unsolved(&summands, worker, sum->terms, sum->n_terms);
  up_summands_settle(&summands, worker, NULL);
  up_summands_solve_transfinite(&summands, worker, 0);
  up_summands_solve(&summands, worker, 1);
  const bool asks = is_worth_asking(&summands);
  up_summands_solve(&summands, worker, asks ? 1 : 0);

  const bool wins =
      asks ? wins_first_by_asking(worker, &summands, side) : wins_first(worker, &summands, side);
  up_summands_clear(&summands, worker);
  return wins && !worker->halted;
}

static UpOutcome outcome_of_contest(UpWorker *worker, const UpSum *sum, char **basis) {
  return up_open_winner(worker, sum, basis) == UP_WHITE ? UP_OUTCOME_L : UP_OUTCOME_R;
}

UpOutcome up_solve_outcome(UpWorker *worker, const UpSum *sum) {
  if (up_sum_is_contest(sum))
    return outcome_of_contest(worker, sum, NULL);

  const bool left_wins_first = up_solve_wins_first(worker, sum, UP_LEFT);

  if (up_sum_is_impartial(sum))
    return up_outcome_of(left_wins_first, left_wins_first);
  return up_outcome_of(left_wins_first, up_solve_wins_first(worker, sum, UP_RIGHT));
}

UpOutcome up_solve_outcome_with_basis(UpWorker *worker, const UpSum *sum, char **basis) {
  if (up_sum_is_contest(sum))
    return outcome_of_contest(worker, sum, basis);
  if (!up_sum_is_transfinite(sum) || !up_sum_is_impartial(sum))
    return up_solve_outcome(worker, sum);
  return up_transfinite_wins_first(worker, sum, basis) ? UP_OUTCOME_N : UP_OUTCOME_P;
}
