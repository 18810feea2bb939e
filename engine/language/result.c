#include "engine/language/result.h"

#include "engine/games/games.h"
#include "engine/language/functions.h"
#include "engine/language/print.h"
#include "engine/ordinals/expression.h"
#include "engine/rules/literal.h"
#include "engine/rules/sudden.h"
#include "engine/rules/transfinite.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>

static UpResult *result_new(UpResult fields) {
  UpResult *result = g_memdup2(&fields, sizeof fields);

  g_atomic_ref_count_init(&result->references);
  return result;
}

UpResult *up_result_new_position(const UpSum *sum) {
  return result_new((UpResult){.kind = UP_RESULT_POSITION, .sum = up_sum_ref(sum)});
}

UpResult *up_result_new_value(UpForm *canonical) {
  return result_new((UpResult){
      .kind = UP_RESULT_VALUE, .form = up_form_ref(canonical), .sum = up_sum_of_form(canonical)});
}

UpResult *up_result_new_structure(const UpSum *sum) {
  UpResult *result = up_result_new_position(sum);

  result->is_structure = true;
  return result;
}

UpResult *up_result_new_ordinal(const UpOrdinal *ordinal) {
  return result_new((UpResult){.kind = UP_RESULT_ORDINAL, .ordinal = up_ordinal_ref(ordinal)});
}

UpResult *up_result_new_truth(bool truth) {
  return result_new((UpResult){.kind = UP_RESULT_TRUTH, .truth = truth});
}

UpResult *up_result_new_outcome(UpOutcome outcome) {
  return result_new((UpResult){.kind = UP_RESULT_OUTCOME, .outcome = outcome});
}

UpResult *up_result_new_relation(UpRelation relation) {
  return result_new((UpResult){.kind = UP_RESULT_RELATION, .relation = relation});
}

UpResult *up_result_new_player(UpSide player) {
  return result_new((UpResult){.kind = UP_RESULT_PLAYER, .player = player});
}

UpResult *up_result_new_string(const char *text) {
  return result_new((UpResult){.kind = UP_RESULT_STRING, .text = g_strdup(text)});
}

UpResult *up_result_new_move(const char *text) {
  return result_new((UpResult){.kind = UP_RESULT_MOVE, .text = g_strdup(text)});
}

UpResult *up_result_new_list(UpResult *const *items, guint n_items) {
  UpResult *list = result_new((UpResult){
      .kind = UP_RESULT_LIST, .n_items = n_items, .items = g_new(UpResult *, n_items), .depth = 1});

  for (guint i = 0; i < n_items; i++) {
    list->items[i] = up_result_ref(items[i]);
    list->depth = MAX(list->depth, items[i]->depth + 1);
    list->is_bound |= items[i]->is_bound;
  }
  return list;
}

UpResult *up_result_new_figure(const char *name, UpResult *const *arguments, guint n_arguments) {
  UpResult *figure = up_result_new_list(arguments, n_arguments);

  figure->kind = UP_RESULT_FIGURE;
  figure->text = g_strdup(name);
  return figure;
}

UpResult *up_result_with_basis(const UpResult *result, const char *basis) {
  if (basis == NULL || result->basis != NULL || result->kind == UP_RESULT_LIST ||
      result->kind == UP_RESULT_FIGURE || result->kind == UP_RESULT_STRING)
    return up_result_ref(result);

  return result_new(
      (UpResult){.kind = result->kind,
                 .sum = result->sum != NULL ? up_sum_ref(result->sum) : NULL,
                 .form = result->form != NULL ? up_form_ref(result->form) : NULL,
                 .ordinal = result->ordinal != NULL ? up_ordinal_ref(result->ordinal) : NULL,
                 .is_structure = result->is_structure,
                 .has_lost_moves = result->has_lost_moves,
                 .is_bound = result->is_bound,
                 .truth = result->truth,
                 .outcome = result->outcome,
                 .relation = result->relation,
                 .player = result->player,
                 .text = g_strdup(result->text),
                 .warning = g_strdup(result->warning),
                 .basis = g_strdup(basis)});
}

UpResult *up_result_ref(const UpResult *result) {
  UpResult *shared = (UpResult *)result;

  g_atomic_ref_count_inc(&shared->references);
  return shared;
}

/* Lists nest too deeply for a small stack, so their items wait in `dead`. */
void up_result_unref(UpResult *result) {
  GSList *dead = NULL;

  if (g_atomic_ref_count_dec(&result->references))
    dead = g_slist_prepend(dead, result);

  while (dead != NULL) {
    UpResult *next = dead->data;

    dead = g_slist_delete_link(dead, dead);
    for (guint i = 0; i < next->n_items; i++)
      if (g_atomic_ref_count_dec(&next->items[i]->references))
        dead = g_slist_prepend(dead, next->items[i]);
    g_clear_pointer(&next->sum, up_sum_unref);
    g_clear_pointer(&next->form, up_form_unref);
    g_clear_pointer(&next->ordinal, up_ordinal_unref);
    g_free(next->items);
    g_free(next->text);
    g_free(next->basis);
    g_free(next->warning);
    g_free(next);
  }
}

bool up_result_is_game(const UpResult *result) {
  return result->kind == UP_RESULT_POSITION || result->kind == UP_RESULT_VALUE ||
         result->kind == UP_RESULT_NIMBER;
}

UpOrdinal *up_result_as_ordinal(UpWorker *worker, const UpResult *result, GError **error) {
  if (result->kind == UP_RESULT_STRING)
    return up_ordinal_read(result->text, error);
  if (result->kind == UP_RESULT_ORDINAL)
    return up_ordinal_ref(result->ordinal);

  g_autoptr(UpResult) value =
      (up_result_is_game(result) ? up_result_resolve_as_game : up_result_resolve)(worker, result);
  const UpForm *form = value->form;
  if (form != NULL && up_form_is_number(form) && mpq_sgn(form->number) >= 0 &&
      mpz_cmp_ui(mpq_denref(form->number), 1) == 0)
    return up_ordinal_new_natural(mpq_numref(form->number));

  g_autofree char *text = form != NULL ? up_form_to_short_text(value->form, UP_NOTATION_ASCII, 32)
                                       : g_strdup(up_result_kind_name(value->kind));
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("an ordinal is needed here, not %s"), text);
  return NULL;
}

static UpResult *resolve_transfinite(UpWorker *worker, const UpSum *sum, char **basis) {
  g_autoptr(UpOrdinal) grundy = up_solve_ordinal_grundy(worker, sum, basis);
  gulong natural = G_MAXUINT;

  if (up_ordinal_is_finite(grundy)) {
    up_ordinal_get_ui(grundy, G_MAXUINT, &natural);
    return up_result_of_value(worker, up_value_nimber(worker, natural));
  }

  g_autofree char *text = up_ordinal_to_text(grundy);
  g_autoptr(UpPosition) heap =
      up_ordinal_nim.read(&up_ordinal_nim, &(UpArgument){.string = text}, 1, NULL);
  return result_new((UpResult){.kind = UP_RESULT_NIMBER,
                               .ordinal = g_steal_pointer(&grundy),
                               .sum = up_sum_new(&heap, heap != NULL)});
}

UpResult *up_result_of_game_value(UpWorker *worker, const UpSum *sum, UpValueQuestion question) {
  UpValueNote note = {0};
  UpOrdinal *value = up_solve_game_value(worker, sum, question, &note);

  return result_new((UpResult){
      .kind = UP_RESULT_ORDINAL, .ordinal = value, .is_bound = note.is_bound, .basis = note.basis});
}

UpResult *up_result_resolve_as_game(UpWorker *worker, const UpResult *game) {
  if (up_sum_open_rules(game->sum) != NULL)
    return up_result_of_value(worker, up_solve_value(worker, game->sum));
  return up_result_resolve(worker, game);
}

UpResult *up_result_resolve(UpWorker *worker, const UpResult *result) {
  if (result->kind != UP_RESULT_POSITION || result->is_structure)
    return up_result_ref(result);
  if (up_sum_is_open_game(result->sum))
    return up_result_of_game_value(worker, result->sum, UP_WHITES_VALUE);

  const UpSum *sum = result->sum;
  g_autofree char *basis = g_strdup(up_sum_assumption(sum));
  g_autoptr(UpResult) value = up_sum_is_transfinite(sum) && up_sum_is_impartial(sum)
                                  ? resolve_transfinite(worker, sum, &basis)
                                  : up_result_of_value(worker, up_solve_value(worker, sum));
  return up_result_with_basis(value, result->basis != NULL ? result->basis : basis);
}
