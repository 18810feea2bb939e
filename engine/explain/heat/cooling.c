#include "engine/explain/heat/cooling.h"

#include "engine/explain/heat/options.h"
#include "engine/search/solve.h"
#include "engine/values/number.h"
#include "engine/values/operators.h"

typedef struct {
  guint index;
  UpValue value;
  UpValue temperature;
} Term;

/* Whether `side` strictly prefers the option g to h. */
static bool is_better(UpWorker *worker, UpSide side, UpValue g, UpValue h, UpValue tax) {
  const UpValue g_wall = up_value_wall(worker, g, up_opponent(side), tax);
  const UpValue h_wall = up_value_wall(worker, h, up_opponent(side), tax);
  if (g_wall != h_wall)
    return up_number_is_better(worker, side, g_wall, h_wall);

  UpRelation relation =
      up_value_compare(worker, up_value_cool(worker, g, tax), up_value_cool(worker, h, tax));
  if (relation == UP_EQUAL)
    relation = up_value_compare(worker, g, h);
  return relation == (side == UP_LEFT ? UP_GREATER : UP_LESS);
}

static UpTaxedMove choose_move(UpWorker *worker, const GArray *options, UpValue g, UpSide side,
                               UpValue tax) {
  UpTaxedMove chosen = {.wall = up_value_to_form(worker, up_value_wall(worker, g, side, tax))};
  if (options->len == 0)
    return chosen;

  const UpWallOption *best = &g_array_index(options, UpWallOption, 0);
  for (guint i = 1; i < options->len && !up_worker_should_stop(worker); i++)
    if (is_better(worker, side, g_array_index(options, UpWallOption, i).value, best->value, tax))
      best = &g_array_index(options, UpWallOption, i);

  const UpValue untaxed = up_value_wall(worker, best->value, up_opponent(side), tax);
  const UpValue gets = side == UP_LEFT ? up_number_subtract(worker, untaxed, tax)
                                       : up_number_add(worker, untaxed, tax);
  chosen.urge = up_number_compare(worker, tax, up_value_temperature(worker, g)) < 0 ? UP_URGE_GAINS
                : gets == up_value_mean(worker, g)                                  ? UP_URGE_EVEN
                                                                                    : UP_URGE_LOSES;
  chosen.gets = up_value_to_form(worker, gets);
  chosen.move = best->move != NULL ? up_move_copy(best->move) : NULL;
  chosen.after = up_sum_ref(best->after);
  chosen.option = up_value_to_form(
      worker, best->move != NULL ? up_solve_position(worker, best->after->terms[best->move->term])
                                 : best->value);
  return chosen;
}

static int compare_terms(gconstpointer a, gconstpointer b, gpointer worker) {
  return up_number_compare(worker, ((const Term *)b)->temperature, ((const Term *)a)->temperature);
}

static void cool_terms(UpWorker *worker, UpCooling *cooling, const UpSum *game, UpValue tax) {
  g_autoptr(GArray) terms = g_array_new(FALSE, FALSE, sizeof(Term));

  for (guint i = 0; i < game->n_terms && !up_worker_should_stop(worker); i++) {
    const UpValue value = up_solve_position(worker, game->terms[i]);
    const Term term = {i, value, up_value_temperature(worker, value)};

    cooling->n_hot_terms += up_number_compare(worker, term.temperature, tax) > 0;
    g_array_append_val(terms, term);
  }
  g_array_sort_with_data(terms, compare_terms, worker);

  cooling->n_terms = MIN(terms->len, UP_COOLED_TERMS);
  for (guint i = 0; i < cooling->n_terms; i++) {
    const Term *term = &g_array_index(terms, Term, i);

    cooling->terms[i] =
        (UpCooledTerm){term->index, up_value_to_form(worker, term->value),
                       up_value_to_form(worker, term->temperature),
                       up_value_to_form(worker, up_value_cool(worker, term->value, tax))};
  }
}

UpCooling *up_cooling_new(UpWorker *worker, const UpSum *game, mpq_srcptr tax) {
  UpCooling *cooling = g_new0(UpCooling, 1);
  const UpValue g = up_solve_value(worker, game);
  const UpValue t = up_value_number(worker, tax);

  cooling->analysis = up_value_analyse(worker, g);
  cooling->tax = up_value_to_form(worker, t);
  cooling->cooled = up_value_to_form(worker, up_value_cool(worker, g, t));
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    g_autoptr(GArray) options = up_wall_options_of_moves(worker, game, side);

    if (options == NULL)
      options = up_wall_options_of_form(worker, cooling->analysis->value, side);
    cooling->best[side] = choose_move(worker, options, g, side, t);
  }
  if (game->n_terms > 1)
    cool_terms(worker, cooling, game, t);
  return cooling;
}

void up_cooling_free(UpCooling *cooling) {
  for (UpSide side = UP_LEFT; side <= UP_RIGHT; side++) {
    UpTaxedMove *best = &cooling->best[side];

    up_form_unref(best->wall);
    g_clear_pointer(&best->gets, up_form_unref);
    g_clear_pointer(&best->move, up_move_free);
    g_clear_pointer(&best->after, up_sum_unref);
    g_clear_pointer(&best->option, up_form_unref);
  }
  for (guint i = 0; i < cooling->n_terms; i++) {
    up_form_unref(cooling->terms[i].value);
    up_form_unref(cooling->terms[i].temperature);
    up_form_unref(cooling->terms[i].cooled);
  }
  up_analysis_unref(cooling->analysis);
  up_form_unref(cooling->tax);
  up_form_unref(cooling->cooled);
  g_free(cooling);
}
