/* Such a value can be found from outcomes alone, by comparing the part with numbers. A search for
 * an outcome stops at the first winning move, so on a well-knit part it sees a tiny share of what a
 * search for values does. On a long thin part the opposite holds, since its pieces are few and
 * their sums are many. So the two take turns, each twice as long as its last. */

#include "engine/search/cold-search.h"

#include "engine/search/outcome-search.h"
#include "engine/search/value-search.h"
#include "engine/values/number.h"

enum {
  FIRST_ATTEMPT_POLLS = 16
};

static UpRelation compare_with_number(UpWorker *worker, const UpPart *part, UpValue x) {
  const UpValue minus_x = up_number_negative(worker, x);
  const bool left_wins = up_search_wins_first(worker, &part, 1, minus_x, UP_LEFT);

  return (UpRelation)up_outcome_of(left_wins,
                                   up_search_wins_first(worker, &part, 1, minus_x, UP_RIGHT));
}

/* Follows the sign expansion: whole steps until the first change of direction, and then halving
 * ones. Only x + ∗ is confused with x. */
UpValue up_cold_part_value(UpWorker *worker, const UpPart *part) {
  UpValue x = UP_VALUE_ZERO;
  UpValue step = up_value_integer(worker, 1);
  UpRelation relation = compare_with_number(worker, part, x);
  const UpRelation first = relation;
  bool has_turned = false;

  while ((relation == UP_GREATER || relation == UP_LESS) && !up_worker_tick(worker)) {
    has_turned |= relation != first;
    step = has_turned ? up_number_half(worker, step) : step;
    x = (relation == UP_GREATER ? up_number_add : up_number_subtract)(worker, x, step);
    relation = compare_with_number(worker, part, x);
  }
  return up_value_number_up_star(worker, x, 0, relation == UP_CONFUSED);
}

static void find_by_outcomes(UpWorker *worker, gconstpointer part) {
  up_part_record_value(worker, part, up_cold_part_value(worker, part));
}

void up_solve_cold_part(UpWorker *worker, const UpPart *part) {
  for (guint64 polls = FIRST_ATTEMPT_POLLS; !worker->halted; polls *= 2)
    if (up_attempt_part_value(worker, part, polls) ||
        up_attempt_shared(worker, find_by_outcomes, part, polls))
      return;
}
