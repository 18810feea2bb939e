/* The functions of Chomp. */
#include "engine/games/chomp/bites.h"
#include "engine/language/functions.h"

#include <glib/gi18n-lib.h>

static UpResult *result_of_bites(const UpBar *bar, const GArray *places) {
  g_autoptr(GPtrArray) items = up_items_new();

  for (guint i = 0; i < places->len; i++) {
    g_autofree char *text = up_bar_move(bar, UP_LEFT, g_array_index(places, UpPlace, i)).text;

    g_ptr_array_add(items, up_result_new_move(text));
  }
  return up_result_of_items(items);
}

static UpResult *openings(const UpCall *call, GError **error) {
  for (guint i = 0; i < call->n_arguments; i++)
    if (mpz_cmp_ui(mpq_denref(call->arguments[i]->form->number), 1) != 0) {
      g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                          _("the sides of a bar must be whole numbers"));
      return NULL;
    }

  g_autoptr(UpResult) game = up_ruleset_apply(&up_chomp, call, error);
  if (game == NULL)
    return NULL;

  const UpBar *bar = up_position_bar(game->sum->terms[0]);
  g_autoptr(GPtrArray) bites = up_bar_openings(call->worker, game->sum->terms[0]);
  g_autoptr(GPtrArray) rows = up_items_new();
  up_worker_charge(call->worker, (gsize)bites->len * 2 * UP_BYTES_PER_ITEM);
  for (guint first = 0; first + bar->columns <= bites->len; first += bar->columns) {
    g_autoptr(GPtrArray) row = up_items_new();

    for (guint column = 0; column < bar->columns; column++)
      g_ptr_array_add(row, result_of_bites(bar, bites->pdata[first + column]));
    g_ptr_array_add(rows, up_result_of_items(row));
  }
  return up_result_of_items(rows);
}

const UpFunction *up_chomp_functions(void) {
  static const UpFunction functions[] = {
      {"ChompOpenings", "ChompOpenings(rows, cols)",
       N_("The winning first bites of every rectangle up to a size, by rows and then columns"),
       "nn", openings},
      {0},
  };

  return functions;
}
