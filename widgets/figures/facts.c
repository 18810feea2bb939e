#include "widgets/figures/facts.h"

#include "engine/language/print.h"
#include "engine/rules/grid.h"
#include "engine/rules/open.h"
#include "engine/rules/sudden.h"
#include "engine/search/misere/misere.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>

static void clear_worth(UpWorth *worth) {
  g_clear_pointer(&worth->form, up_form_unref);
  g_clear_pointer(&worth->nimber, up_ordinal_unref);
  g_clear_pointer(&worth->basis, g_free);
  g_clear_pointer(&worth->why, g_free);
  g_clear_pointer(&worth->game_value, up_ordinal_unref);
}

bool up_block_shows_key_moves(const UpSumBlock *block) {
  return block->mode == UP_MODE_EDIT && (block->view & UP_VIEW_KEY_MOVES) != 0 &&
         up_sum_sudden_rules(block->sum) != NULL && up_sum_fault(block->sum) == NULL &&
         up_sum_winners(block->sum) == 0;
}

static UpMaths *game_value_maths(const UpWorth *worth, guint limit) {
  g_autoptr(UpMaths) ordinal = up_ordinal_to_maths(worth->game_value, limit);
  UpMathsBuilder *builder = up_maths_builder_new();

  if (worth->is_bound)
    up_maths_add_symbol(builder, UP_SYMBOL_UPPER_BOUND);
  up_maths_add_maths(builder, ordinal);
  return up_maths_builder_finish(builder);
}

UpMaths *up_worth_maths(const UpWorth *worth, guint limit) {
  if (worth->form != NULL)
    return up_form_to_maths(worth->form, limit);
  if (worth->why != NULL)
    return up_maths_new_word(_("no value"));
  if (worth->game_value != NULL)
    return game_value_maths(worth, limit);
  return up_nimber_to_maths(worth->nimber, limit);
}

/* Sets the worth's nimber if it is too large for a value, and else returns the value. */
static UpValue solve(UpWorker *worker, const UpSum *sum, UpWorth *worth) {
  if (!up_sum_is_impartial(sum))
    return up_solve_value(worker, sum);

  g_autoptr(UpOrdinal) grundy = up_solve_ordinal_grundy(worker, sum, &worth->basis);
  gulong natural = 0;
  if (!up_ordinal_get_ui(grundy, UP_LIMIT_MULTIPLE, &natural))
    worth->nimber = g_steal_pointer(&grundy);
  return up_value_number_up_star(worker, UP_VALUE_ZERO, 0, natural);
}

static void solve_open(UpWorker *worker, const UpSum *sum, UpWorth *worth) {
  UpValueNote note = {0};

  worth->game_value = up_solve_game_value(worker, sum, UP_WHITES_VALUE, &note);
  worth->basis = note.basis;
  worth->is_bound = note.is_bound;
}

static void solve_regions(UpWorker *worker, const UpPosition *position, UpTermFacts *facts) {
  g_autoptr(GPtrArray) regions = up_grid_regions(position);
  facts->n_regions = regions->len;
  facts->regions = g_new(UpForm *, regions->len);
  for (guint i = 0; i < regions->len; i++) {
    const UpRegion *region = regions->pdata[i];
    facts->regions[i] = up_value_to_form(worker, up_solve_position(worker, region->position));
  }
}

static void solve_sudden_regions(UpWorker *worker, const UpSum *alone, UpTermFacts *facts) {
  if (up_sum_fault(alone) != NULL || up_sum_winners(alone) != 0)
    return;

  g_autoptr(GPtrArray) regions = alone->terms[0]->ruleset->sudden->regions(alone->terms[0]);
  facts->n_regions = regions->len;
  facts->regions = g_new0(UpForm *, regions->len);
  for (guint i = 0; i < regions->len; i++)
    if (up_position_has_value(worker, regions->pdata[i], NULL))
      facts->regions[i] = up_value_to_form(worker, up_solve_position(worker, regions->pdata[i]));
}

static void solve_term(UpWorker *worker, const UpPosition *position, UpTermFacts *facts) {
  g_autoptr(UpSum) alone = up_sum_new((UpPosition *const *)&position, 1);

  if (up_sum_is_open_game(alone)) {
    solve_open(worker, alone, &facts->worth);
    return;
  }
  if (position->ruleset->sudden != NULL)
    solve_sudden_regions(worker, alone, facts);
  if (!up_sum_has_value(worker, alone, &facts->worth.why))
    return;

  const UpValue value = solve(worker, alone, &facts->worth);
  if (facts->worth.nimber == NULL)
    facts->worth.form = up_value_to_form(worker, value);
}

UpTermFacts *up_term_facts_compute(UpWorker *worker, const UpPosition *position, guint needs) {
  UpTermFacts *facts = g_atomic_rc_box_new0(UpTermFacts);
  if (needs & UP_NEED_TERMS)
    solve_term(worker, position, facts);
  if (needs & UP_NEED_REGIONS && position->ruleset->shape == UP_SHAPE_GRID)
    solve_regions(worker, position, facts);
  return facts;
}

UpSumFacts *up_sum_facts_compute(UpWorker *worker, const UpSum *sum, guint needs) {
  UpSumFacts *facts = g_atomic_rc_box_alloc0(sizeof *facts + sum->n_terms * sizeof(UpTermFacts *));
  facts->n_terms = sum->n_terms;
  for (guint i = 0; i < sum->n_terms; i++)
    facts->terms[i] = up_term_facts_compute(worker, sum->terms[i], needs);
  facts->is_misere = (needs & UP_NEED_MISERE) != 0;
  if (facts->is_misere)
    facts->outcome = up_misere_outcome(worker, sum);
  for (UpSide side = UP_LEFT; needs & UP_NEED_KEY_MOVES && side <= UP_RIGHT; side++)
    facts->key_moves[side] = up_solve_winning_moves(worker, sum, side, UP_MOST_KEY_MOVES);
  if (!(needs & UP_NEED_TOTAL))
    return facts;
  if (up_sum_is_open_game(sum)) {
    solve_open(worker, sum, &facts->worth);
    facts->outcome = UP_OUTCOME_L;
    return facts;
  }
  if (needs & UP_NEED_REASON && !up_sum_has_value(worker, sum, &facts->worth.why)) {
    if (up_sum_fault(sum) == NULL)
      facts->outcome = up_solve_outcome(worker, sum);
    return facts;
  }

  UpValue value = solve(worker, sum, &facts->worth);
  if (facts->worth.nimber != NULL) {
    facts->outcome = UP_OUTCOME_N;
  } else {
    facts->analysis = up_value_analyse(worker, value);
    facts->worth.form = up_form_ref(facts->analysis->value);
    facts->outcome = facts->analysis->outcome;
  }
  return facts;
}

UpTermFacts *up_term_facts_ref(const UpTermFacts *facts) {
  return g_atomic_rc_box_acquire((UpTermFacts *)facts);
}

static void clear_term_facts(gpointer data) {
  UpTermFacts *facts = data;
  clear_worth(&facts->worth);
  for (guint i = 0; i < facts->n_regions; i++)
    g_clear_pointer(&facts->regions[i], up_form_unref);
  g_free(facts->regions);
}

void up_term_facts_unref(UpTermFacts *facts) {
  g_atomic_rc_box_release_full(facts, clear_term_facts);
}

static void clear_sum_facts(gpointer data) {
  UpSumFacts *facts = data;
  clear_worth(&facts->worth);
  g_clear_pointer(&facts->analysis, up_analysis_unref);
  g_clear_pointer(&facts->key_moves[UP_LEFT], up_move_list_free);
  g_clear_pointer(&facts->key_moves[UP_RIGHT], up_move_list_free);
  for (guint i = 0; i < facts->n_terms; i++)
    up_term_facts_unref(facts->terms[i]);
}

void up_sum_facts_unref(UpSumFacts *facts) {
  g_atomic_rc_box_release_full(facts, clear_sum_facts);
}
