#include "engine/explain/reduction/comparison.h"

#include "engine/explain/difference.h"
#include "engine/search/solve.h"

static UpOpening find_opening(UpWorker *worker, const UpSum *difference, UpSide side) {
  UpOpening opening = {0};
  bool answer_wins = false;

  opening.move = up_solve_best_move(worker, difference, side, &opening.wins);
  if (!opening.wins && opening.move != NULL) {
    g_autoptr(UpSum) after = up_sum_play(difference, opening.move, NULL);

    opening.answer = up_solve_best_move(worker, after, up_opponent(side), &answer_wins);
  }
  return opening;
}

static UpFoundValue *find_value(UpWorker *worker, const UpSum *game, bool insists) {
  g_autoptr(UpValuer) valuer = up_valuer_new(worker);
  gint64 effort = UP_USUAL_EFFORT;

  return insists || up_valuer_reaches(valuer, game, &effort) ? up_valuer_solve(valuer, game) : NULL;
}

UpComparison *up_comparison_new(UpWorker *worker, const UpSum *g, const UpSum *h, bool insists) {
  UpComparison *self = g_atomic_rc_box_new0(UpComparison);

  self->games[0] = up_sum_ref(g);
  self->games[1] = up_sum_ref(h);
  for (guint i = 0; i < G_N_ELEMENTS(self->games); i++)
    self->values[i] = find_value(worker, self->games[i], insists);

  self->difference = up_difference_game(worker, g, h);
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++)
    self->openings[side] = find_opening(worker, self->difference, side);
  self->relation =
      (UpRelation)up_outcome_of(self->openings[UP_LEFT].wins, self->openings[UP_RIGHT].wins);
  self->cost = up_plain_search_cost(worker, self->difference);
  return self;
}

UpComparison *up_comparison_ref(const UpComparison *comparison) {
  return g_atomic_rc_box_acquire((UpComparison *)comparison);
}

static void clear(gpointer data) {
  UpComparison *self = data;

  for (guint i = 0; i < G_N_ELEMENTS(self->games); i++) {
    up_sum_unref(self->games[i]);
    g_clear_pointer(&self->values[i], up_found_value_unref);
  }
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_clear_pointer(&self->openings[side].move, up_move_free);
    g_clear_pointer(&self->openings[side].answer, up_move_free);
  }
  up_sum_unref(self->difference);
}

void up_comparison_unref(UpComparison *comparison) {
  g_atomic_rc_box_release_full(comparison, clear);
}
