#include "engine/explain/grundy/strategies.h"

#include "engine/games/chomp/bar.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>

bool up_sum_has_order(const UpSum *sum) {
  const UpPosition *term = sum->n_terms == 1 ? sum->terms[0] : NULL;

  return term != NULL && (term->ruleset->shape == UP_SHAPE_POSET ||
                          (term->ruleset->shape == UP_SHAPE_BAR &&
                           up_bar_n_pieces(up_position_bar(term)) <= UP_LIMIT_POSET_ELEMENTS));
}

static char *piece_name(const UpBar *bar, UpPlace place) {
  return bar->layers > 1
             ? g_strdup_printf("r%uc%ul%u", place.row + 1, place.column + 1, place.layer + 1)
             : g_strdup_printf("r%uc%u", place.row + 1, place.column + 1);
}

static UpPosition *order_of_bar(const UpBar *bar, GError **error) {
  g_autofree UpDiagramDraft *draft = up_diagram_draft_new();
  UpPlace places[UP_LIMIT_POSET_ELEMENTS];
  UpPlace place = {0};

  draft->poison = 0;
  draft->is_sorted = true;
  draft->is_placed = bar->layers == 1;
  do {
    g_autofree char *name = piece_name(bar, place);
    const UpGraphPoint at = {((int)place.column - (int)place.row) * UP_GRAPH_UNIT / 2 * 3 / 2,
                             (int)(place.row + place.column) * UP_GRAPH_UNIT};
    const guint piece = up_diagram_draft_add(draft, name, at, NULL);

    places[piece] = place;
    for (guint i = 0; i < piece; i++)
      if (places[i].row <= place.row && places[i].column <= place.column &&
          places[i].layer <= place.layer)
        up_elements_put(&draft->uppers[i], piece);
  } while (up_bar_next_piece(bar, &place));
  return up_order_new(&up_poset_game, draft, error);
}

UpPosition *up_sum_need_order(const UpSum *sum, const char *function, GError **error) {
  if (!up_sum_has_order(sum)) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("%s needs one game of Poset, Divisors or Chomp, with at most %d elements"),
                function, UP_LIMIT_POSET_ELEMENTS);
    return NULL;
  }
  return sum->terms[0]->ruleset->shape == UP_SHAPE_BAR
             ? order_of_bar(up_position_bar(sum->terms[0]), error)
             : up_position_ref(sum->terms[0]);
}

static guint top_of(const UpPosition *position) {
  const UpOrder *order = up_position_order(position);
  const UpElements takeable = up_order_takeable(order);

  return up_elements_are_none(&takeable) ? UP_NO_ELEMENT
                                         : up_diagram_maximum(order->diagram, &takeable);
}

bool up_sum_has_top(const UpSum *sum) {
  if (!up_sum_has_order(sum))
    return false;
  if (sum->terms[0]->ruleset->shape == UP_SHAPE_POSET)
    return top_of(sum->terms[0]) != UP_NO_ELEMENT;

  const UpBar *bar = up_position_bar(sum->terms[0]);
  return up_bar_is_whole(bar) && up_bar_n_pieces(bar) > 1;
}

bool up_theft_find(UpWorker *worker, const UpPosition *position, UpTheft *theft, GError **error) {
  *theft = (UpTheft){top_of(position), UP_NO_ELEMENT};
  if (theft->top == UP_NO_ELEMENT) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("a strategy can be stolen only where one element lies above all the "
                          "others, and can be taken"));
    return false;
  }

  g_autoptr(UpPosition) nibbled = up_order_take(position, theft->top);
  g_autoptr(UpSum) sum = up_sum_new(&nibbled, 1);
  bool wins = false;
  g_autoptr(UpMove) move = up_solve_best_move(worker, sum, UP_RIGHT, &wins);
  if (move != NULL && wins)
    theft->reply = move->cells[0];
  return true;
}

UpPosition *up_order_mirrored(const UpPosition *position, guint *twins, GError **error) {
  const UpOrder *order = up_position_order(position);
  UpElements unpaired = up_order_takeable(order);

  up_diagram_pair_off(order->diagram, &unpaired, twins);
  return up_elements_are_none(&unpaired) ? up_position_ref(position)
                                         : up_order_double(position, NULL, twins, error);
}
