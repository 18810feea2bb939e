#include "engine/language/functions.h"

#include "engine/rules/literal.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_NAMED_MOVES = 5
};

UpResult *up_result_of_value(UpWorker *worker, UpValue value) {
  g_autoptr(UpForm) form = up_value_to_form(worker, value);

  return up_result_new_value(form);
}

UpResult *up_result_of_integer(mpz_srcptr integer) {
  mpq_t number;

  mpq_init(number);
  mpq_set_z(number, integer);
  g_autoptr(UpForm) form = up_form_new_number_up_star(number, 0, 0);
  mpq_clear(number);
  return up_result_new_value(form);
}

UpResult *up_result_resting_on(UpResult *result, char *basis) {
  g_autoptr(UpResult) bare = result;
  g_autofree char *text = basis;

  return up_result_with_basis(bare, text);
}

bool up_result_check_game(const UpResult *result, GError **error) {
  if (!up_result_is_game(result))
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s is needed here, not %s"),
                up_result_kind_name(UP_RESULT_POSITION), up_result_kind_name(result->kind));
  return up_result_is_game(result);
}

UpResult *up_result_of_items(GPtrArray *items) {
  return up_result_new_list((UpResult *const *)items->pdata, items->len);
}

GPtrArray *up_items_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)up_result_unref);
}

UpResult *up_fail_long_list(GError **error) {
  g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the list would pass the limit of %d items"),
              UP_LONGEST_LIST);
  return NULL;
}

UpResult *up_result_of_values(UpWorker *worker, const GArray *values) {
  g_autoptr(GPtrArray) items = up_items_new();

  up_worker_charge(worker, (gsize)values->len * UP_BYTES_PER_ITEM);
  for (guint i = 0; i < values->len && !up_worker_should_stop(worker); i++)
    g_ptr_array_add(items, up_result_of_value(worker, g_array_index(values, UpValue, i)));
  return up_result_of_items(items);
}

/* For moves that were tried within a window on an endless board. */
static UpResult *fail_endless_list(const UpSum *game, const UpMoveList *moves, GError **error) {
  g_autoptr(GString) found = g_string_new(NULL);

  for (guint i = 0; i < MIN(moves->moves->len, MOST_NAMED_MOVES); i++) {
    g_autofree char *text = up_sum_move_text(game, up_move_list_get(moves, i));

    g_string_append_printf(found, i > 0 ? ", %s" : "%s", text);
  }
  g_set_error(error, UP_ERROR, UP_ERROR_REACH,
              _("there are too many moves to try them all; found to win: %s"),
              found->len > 0 ? found->str : _("none"));
  return NULL;
}

UpResult *up_result_of_moves(UpWorker *worker, const UpSum *game, const UpMoveList *moves,
                             GError **error) {
  if (moves->truncated && moves->moves->len < moves->limit)
    return fail_endless_list(game, moves, error);
  if (moves->truncated)
    return up_fail_long_list(error);

  g_autoptr(GPtrArray) items = up_items_new();
  up_worker_charge(worker, (gsize)moves->moves->len * UP_BYTES_PER_ITEM);
  for (guint i = 0; i < moves->moves->len && !up_worker_should_stop(worker); i++) {
    g_autofree char *text = up_sum_move_text(game, up_move_list_get(moves, i));

    g_ptr_array_add(items, up_result_new_move(text));
  }
  return up_result_of_items(items);
}

UpValue up_call_value(const UpCall *call, guint index) {
  return up_solve_value(call->worker, call->arguments[index]->sum);
}

const UpFunction *up_function_table(guint index) {
  const UpFunction *const tables[] = {
      up_value_functions(),        up_operator_functions(), up_class_functions(),
      up_uptimal_functions(),      up_position_functions(), up_impartial_functions(),
      up_heap_functions(),         up_chomp_functions(),    up_pawn_functions(),
      up_ordinal_functions(),      up_tree_functions(),     up_monoid_functions(),
      up_monoid_chomp_functions(), up_chess_functions(),    up_chess_plan_functions(),
      up_figure_functions()};

  return index < G_N_ELEMENTS(tables) ? tables[index] : NULL;
}

const UpFunction *up_function_find(const char *name) {
  for (guint i = 0; up_function_table(i) != NULL; i++)
    for (const UpFunction *function = up_function_table(i); function->name != NULL; function++)
      if (g_ascii_strcasecmp(function->name, name) == 0)
        return function;
  return NULL;
}
