#include "widgets/figures/facts.h"

#include "engine/language/print.h"
#include "engine/rules/grid.h"
#include "engine/search/misere/misere.h"
#include "engine/search/solve.h"

static void clear_worth(UpWorth *worth) {
  g_clear_pointer(&worth->form, up_form_unref);
  g_clear_pointer(&worth->nimber, g_free);
}

UpMaths *up_worth_maths(const UpWorth *worth, guint limit) {
  if (worth->form != NULL)
    return up_form_to_maths(worth->form, limit);

  UpMathsBuilder *builder = up_maths_builder_new();
  up_maths_add_symbol(builder, UP_SYMBOL_STAR);
  up_maths_add_token(builder, &(UpMathsToken){.kind = UP_MATHS_DIGITS, .text = worth->nimber});
  return up_maths_builder_finish(builder);
}

/* Sets the worth's nimber if it is too large for a value, and else returns the value. */
static UpValue solve(UpWorker *worker, const UpSum *sum, UpWorth *worth) {
  if (!up_sum_is_impartial(sum))
    return up_solve_value(worker, sum);

  UpValue value = UP_VALUE_ZERO;
  mpz_t grundy;
  mpz_init(grundy);
  up_solve_grundy(worker, sum, grundy);
  if (mpz_cmp_ui(grundy, UP_LIMIT_MULTIPLE) > 0)
    worth->nimber = mpz_get_str(g_malloc(mpz_sizeinbase(grundy, 10) + 2), 10, grundy);
  else
    value = up_value_number_up_star(worker, UP_VALUE_ZERO, 0, mpz_get_ui(grundy));
  mpz_clear(grundy);
  return value;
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

UpTermFacts *up_term_facts_compute(UpWorker *worker, const UpPosition *position, guint needs) {
  UpTermFacts *facts = g_atomic_rc_box_new0(UpTermFacts);
  if (needs & UP_NEED_TERMS) {
    g_autoptr(UpSum) alone = up_sum_new((UpPosition *const *)&position, 1);
    UpValue value = solve(worker, alone, &facts->worth);
    if (facts->worth.nimber == NULL)
      facts->worth.form = up_value_to_form(worker, value);
  }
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
  if (!(needs & UP_NEED_TOTAL))
    return facts;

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
    up_form_unref(facts->regions[i]);
  g_free(facts->regions);
}

void up_term_facts_unref(UpTermFacts *facts) {
  g_atomic_rc_box_release_full(facts, clear_term_facts);
}

static void clear_sum_facts(gpointer data) {
  UpSumFacts *facts = data;
  clear_worth(&facts->worth);
  g_clear_pointer(&facts->analysis, up_analysis_unref);
  for (guint i = 0; i < facts->n_terms; i++)
    up_term_facts_unref(facts->terms[i]);
}

void up_sum_facts_unref(UpSumFacts *facts) {
  g_atomic_rc_box_release_full(facts, clear_sum_facts);
}
