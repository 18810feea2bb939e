#include "engine/language/evaluator.h"

#include "engine/explain/difference.h"
#include "engine/language/print.h"
#include "engine/language/token.h"
#include "engine/rules/literal.h"
#include "engine/rules/sudden.h"
#include "engine/search/solve.h"

#include <glib/gi18n-lib.h>
#include <string.h>

enum {
  MOST_COPIES = 64,           /* terms in a multiple that is kept as a position */
  MOST_KEPT_COPIES = 1 << 16, /* the same, where its value will not do */
  BYTES_PER_FORM = 176,       /* without its options */
  BYTES_PER_RESULT = 256,     /* with a sum of one literal position */
  BYTES_PER_TERM = 80,
};

static GPtrArray *array_of(gpointer unref) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)unref);
}

static gpointer fail_kind(UpEvaluator *evaluator, const UpNode *node, const char *needed,
                          const UpResult *found) {
  return up_source_fail(evaluator->source, node->place, _("%s is needed here, not %s"), needed,
                        up_result_kind_name(found->kind));
}

UpResult *up_node_game(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(UpResult) given = up_node_result(evaluator, node);
  g_autoptr(UpResult) result = given != NULL ? up_result_as_number(given) : NULL;

  if (result != NULL && !up_result_is_game(result))
    return fail_kind(evaluator, node, up_result_kind_name(UP_RESULT_POSITION), result);
  return g_steal_pointer(&result);
}

/* For a node that is about to stand for its value. Fails where its own moves are needed. */
static bool lose_moves(UpEvaluator *evaluator, const UpNode *node) {
  *evaluator->has_lost_moves = true;
  if (evaluator->keeps_moves)
    up_source_fail(evaluator->source, node->place,
                   _("some of this stands for its value in normal play, which says nothing of "
                     "the game under other rules; write out its options"));
  return !evaluator->keeps_moves;
}

static UpForm *form_of(UpEvaluator *evaluator, const UpNode *node, bool negated);

static bool pay_for_negative(UpEvaluator *evaluator, UpForm *form) {
  return up_worker_charge(evaluator->worker, up_form_negative_bytes(form));
}

/* A switch is its own negative. */
static UpForm *form_of_options(UpEvaluator *evaluator, const UpNode *node, bool negated) {
  g_autoptr(GPtrArray) options = array_of(up_form_unref);

  for (const UpNode *option = node->first; option != NULL; option = option->next) {
    UpForm *form = form_of(evaluator, option, negated && node->kind == UP_NODE_BRACES);

    if (form == NULL)
      return NULL;
    g_ptr_array_add(options, form);
    if (node->kind == UP_NODE_SWITCH && !pay_for_negative(evaluator, form))
      return NULL;
    if (form->depth >= UP_LIMIT_NESTING)
      return up_source_fail_nesting(evaluator->source, node->place);
  }

  up_worker_charge(evaluator->worker, BYTES_PER_FORM + 2 * sizeof(gpointer) * options->len);
  if (options->len == 0)
    return up_form_new_braces(NULL, 0, NULL, 0);

  UpForm *const *left = (UpForm *const *)options->pdata;
  if (node->kind == UP_NODE_SWITCH)
    return up_form_new_switch(left, options->len);

  UpForm *const *right = left + node->n_left;
  guint n_right = options->len - node->n_left;
  return negated ? up_form_new_braces(right, n_right, left, node->n_left)
                 : up_form_new_braces(left, node->n_left, right, n_right);
}

/* For a node that is not written as options. */
static UpForm *form_of_other(UpEvaluator *evaluator, const UpNode *node) {
  UpWorker *worker = evaluator->worker;

  if (node->kind == UP_NODE_FORM)
    return !node->adds_stars || lose_moves(evaluator, node) ? up_form_ref(node->form) : NULL;
  if (node->kind < UP_NODE_SUM ||
      (node->typed && !evaluator->keeps_moves && lose_moves(evaluator, node)))
    return up_value_to_form(worker, up_node_value(evaluator, node));

  g_autoptr(UpResult) game = up_node_game(evaluator, node);
  if (game == NULL)
    return NULL;
  if (up_sum_form(game->sum) != NULL)
    return up_form_ref(up_sum_form(game->sum));
  if (!lose_moves(evaluator, node))
    return NULL;
  return up_value_to_form(worker, up_solve_value(worker, game->sum));
}

/* The node as it was typed, if it is one literal position; or else its canonical form. Signs are
 * carried down to the leaves, so that no form is copied once for each sign above it. */
static UpForm *form_of(UpEvaluator *evaluator, const UpNode *node, bool negated) {
  if (up_source_stopped(evaluator->source, node->place))
    return NULL;
  if (node->kind == UP_NODE_NEGATIVE)
    return form_of(evaluator, node->first, !negated);
  if (node->kind == UP_NODE_BRACES || node->kind == UP_NODE_SWITCH)
    return form_of_options(evaluator, node, negated);

  g_autoptr(UpForm) form = form_of_other(evaluator, node);
  if (form == NULL || !negated)
    return g_steal_pointer(&form);
  return pay_for_negative(evaluator, form) ? up_form_negative(form) : NULL;
}

static UpResult *position_of_terms(GPtrArray *terms) {
  g_autoptr(UpSum) sum = up_sum_new((UpPosition *const *)terms->pdata, terms->len);

  return up_result_new_position(sum);
}

static UpResult *evaluate_literal(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(UpForm) form = form_of(evaluator, node, false);

  if (form == NULL)
    return NULL;

  g_autoptr(UpSum) sum = up_sum_of_form(form);
  return up_result_new_position(sum);
}

static UpResult *evaluate_negative(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(UpResult) game = up_node_game(evaluator, node->first);

  if (game == NULL ||
      !up_worker_charge(evaluator->worker, (gsize)game->sum->n_terms * BYTES_PER_TERM))
    return NULL;

  g_autoptr(UpSum) negative = up_negate_game(evaluator->worker, game->sum);
  return up_result_new_position(negative);
}

static void add_terms(GPtrArray *terms, const UpSum *sum) {
  for (guint i = 0; i < sum->n_terms; i++)
    g_ptr_array_add(terms, up_position_ref(sum->terms[i]));
}

/* Sums within sums go into the same array, so that each term is copied once. */
static bool gather_terms(UpEvaluator *evaluator, const UpNode *node, GPtrArray *terms) {
  if (up_source_stopped(evaluator->source, node->place))
    return false;
  if (node->kind == UP_NODE_SUM) {
    for (const UpNode *term = node->first; term != NULL; term = term->next)
      if (!gather_terms(evaluator, term, terms))
        return false;
    return true;
  }

  g_autoptr(UpResult) game = up_node_game(evaluator, node);
  if (game == NULL ||
      !up_worker_charge(evaluator->worker, (gsize)game->sum->n_terms * BYTES_PER_TERM))
    return false;
  add_terms(terms, game->sum);
  return true;
}

static UpResult *evaluate_sum(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(GPtrArray) terms = array_of(up_position_unref);

  return gather_terms(evaluator, node, terms) ? position_of_terms(terms) : NULL;
}

/* The number that a game is written as, or NULL. */
static mpq_srcptr written_number(const UpResult *game) {
  const UpForm *form = up_sum_form(game->sum);

  if (form == NULL || form->kind != UP_FORM_NUMBER_UP_STAR || !up_form_is_number(form))
    return NULL;
  return form->number;
}

static bool is_whole(mpq_srcptr number) {
  return number != NULL && mpz_cmp_ui(mpq_denref(number), 1) == 0;
}

static UpResult *multiply_numbers(UpEvaluator *evaluator, const char *place, mpq_srcptr a,
                                  mpq_srcptr b) {
  g_autoptr(UpForm) form = NULL;
  mpq_t product;

  mpq_init(product);
  mpq_mul(product, a, b);
  if (up_check_number(evaluator->source, place, product))
    form = up_form_new_number_up_star(product, 0, 0);
  mpq_clear(product);
  return form != NULL ? up_result_new_value(form) : NULL;
}

static UpResult *multiple_of(UpEvaluator *evaluator, const UpSum *sum, mpz_srcptr times) {
  UpWorker *worker = evaluator->worker;
  const bool keeps_terms =
      evaluator->keeps_moves || (mpz_cmpabs_ui(times, MOST_COPIES / MAX(sum->n_terms, 1)) > 0 &&
                                 !up_sum_has_value(worker, sum, NULL));
  const guint most_terms = keeps_terms ? MOST_KEPT_COPIES : MOST_COPIES;

  if (mpz_sgn(times) == 0)
    return up_result_of_value(worker, UP_VALUE_ZERO);

  if (mpz_cmpabs_ui(times, most_terms / MAX(sum->n_terms, 1)) <= 0) {
    g_autoptr(UpSum) copy = mpz_sgn(times) < 0 ? up_negate_game(worker, sum) : up_sum_ref(sum);
    g_autoptr(GPtrArray) terms = array_of(up_position_unref);

    for (gulong i = 0; i < mpz_get_ui(times); i++)
      add_terms(terms, copy);
    return position_of_terms(terms);
  }

  *evaluator->has_lost_moves = true;
  if (keeps_terms)
    up_worker_halt(worker, UP_ERROR_LIMIT,
                   _("where its value will not do, the limit for a multiple is %u terms"),
                   most_terms);

  /* An impartial game is its own negative, however large its Grundy value. */
  if (up_sum_is_impartial(sum))
    return mpz_odd_p(times) ? up_result_new_position(sum)
                            : up_result_of_value(worker, UP_VALUE_ZERO);
  return up_result_of_value(worker, up_value_multiple(worker, up_solve_value(worker, sum), times));
}

static bool is_unsolved(const UpResult *game) {
  return game->kind == UP_RESULT_POSITION && !game->is_structure;
}

/* A factor is solved only if neither is written as a whole number. */
static UpResult *multiply(UpEvaluator *evaluator, const char *place, const UpResult *a,
                          const UpResult *b) {
  UpWorker *worker = evaluator->worker;
  mpq_srcptr x = written_number(a);
  mpq_srcptr y = written_number(b);

  if (x != NULL && y != NULL)
    return multiply_numbers(evaluator, place, x, y);
  if (is_whole(x))
    return multiple_of(evaluator, b->sum, mpq_numref(x));
  if (is_whole(y))
    return multiple_of(evaluator, a->sum, mpq_numref(y));
  if (!is_unsolved(a) && !is_unsolved(b))
    return up_source_fail(evaluator->source, place,
                          _("a game can be multiplied only by a whole number"));

  bool first = is_unsolved(a);
  g_autoptr(UpResult) value = up_result_resolve_as_game(worker, first ? a : b);
  return multiply(evaluator, place, first ? value : a, first ? b : value);
}

static UpResult *evaluate_product(UpEvaluator *evaluator, const UpNode *node) {
  UpResult *product = up_node_game(evaluator, node->first);

  for (const UpNode *next = node->first->next; next != NULL && product != NULL; next = next->next) {
    g_autoptr(UpResult) before = product;
    g_autoptr(UpResult) factor = up_node_game(evaluator, next);

    product = factor != NULL ? multiply(evaluator, node->place, before, factor) : NULL;
  }
  return product;
}

/* Things other than games are equal if they print alike. */
static UpResult *compare_texts(UpEvaluator *evaluator, const UpNode *node, const UpResult *a,
                               const UpResult *b) {
  bool asks_equal = node->relations == UP_IF_EQUAL;
  GError *error = NULL;

  if (a->kind != b->kind || a->kind == UP_RESULT_FIGURE ||
      !(asks_equal || node->relations == (UP_IF_LESS | UP_IF_GREATER | UP_IF_CONFUSED)))
    return up_source_fail(evaluator->source, node->place,
                          _("%s and %s cannot be compared in this way"),
                          up_result_kind_name(a->kind), up_result_kind_name(b->kind));

  g_autofree char *first = up_result_to_text(a, UP_NOTATION_ASCII, &error);
  g_autofree char *second = first != NULL ? up_result_to_text(b, UP_NOTATION_ASCII, &error) : NULL;
  if (second == NULL)
    return up_source_take_error(evaluator->source, node->place, error);
  return up_result_new_truth(g_str_equal(first, second) == asks_equal);
}

static UpResult *compare_ordinals(UpEvaluator *evaluator, const UpNode *node, const UpResult *a,
                                  const UpResult *b) {
  UpRelation relation = UP_EQUAL;
  GError *error = NULL;

  if (!up_compare_ordinal_results(evaluator->worker, a, b, &relation, &error))
    return up_source_take_error(evaluator->source, node->place, error);
  return up_result_new_truth((node->relations >> relation & 1) != 0);
}

static UpResult *evaluate_relation(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(UpResult) a = up_node_result(evaluator, node->first);
  g_autoptr(UpResult) b = up_node_result(evaluator, node->first->next);

  if (a == NULL || b == NULL)
    return NULL;
  if (up_results_are_ordinals(a, b))
    return compare_ordinals(evaluator, node, a, b);

  g_autoptr(UpResult) g = up_result_as_number(a);
  g_autoptr(UpResult) h = up_result_as_number(b);
  if (!up_result_is_game(g) || !up_result_is_game(h))
    return compare_texts(evaluator, node, g, h);
  return up_result_new_truth(
      up_sums_are_related(evaluator->worker, g->sum, h->sum, node->relations));
}

static UpResult *evaluate_list(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(GPtrArray) items = array_of(up_result_unref);

  for (const UpNode *child = node->first; child != NULL; child = child->next) {
    g_autoptr(UpResult) item = up_node_result_or_bound(evaluator, child);

    if (item == NULL || !up_worker_charge(evaluator->worker, BYTES_PER_RESULT + BYTES_PER_FORM))
      return NULL;
    if (item->kind == UP_RESULT_FIGURE)
      return up_source_fail(evaluator->source, child->place, _("a list cannot hold a figure"));
    if (item->depth >= UP_LIMIT_NESTING)
      return up_source_fail_nesting(evaluator->source, node->place);
    g_ptr_array_add(items, up_result_resolve(evaluator->worker, item));
  }
  return up_result_new_list((UpResult *const *)items->pdata, items->len);
}

/* A number argument is handed over as a value. `whole` is for rulesets, which also take strings. */
static UpResult *number_argument(UpEvaluator *evaluator, const UpNode *node, const UpResult *given,
                                 bool whole) {
  const char *needed = whole ? _("a whole number or a string") : _("a number");

  if (!up_result_is_game(given))
    return fail_kind(evaluator, node, needed, given);

  g_autoptr(UpResult) value = up_result_resolve_as_game(evaluator->worker, given);
  mpq_srcptr number = written_number(value);
  if (value->form == NULL)
    return fail_kind(evaluator, node, needed, value);
  if (number != NULL && (!whole || is_whole(number)))
    return g_steal_pointer(&value);

  g_autofree char *text = up_form_to_short_text(value->form, UP_NOTATION_ASCII, 32);
  return up_source_fail(evaluator->source, node->place, _("%s is needed here, not %s"), needed,
                        text);
}

/* `letter` is as in UpFunction, or 'r' for an argument of a ruleset. */
static UpResult *evaluate_argument(UpEvaluator *evaluator, const UpNode *node, char letter) {
  if (letter == 'g' || letter == 'm')
    return up_node_game(evaluator, node);

  if (letter == 'b')
    return up_node_result_or_bound(evaluator, node);

  if (letter == 'o') {
    g_autoptr(UpOrdinal) ordinal = up_node_ordinal(evaluator, node);

    return ordinal != NULL ? up_result_new_ordinal(ordinal) : NULL;
  }

  g_autoptr(UpResult) result = up_node_result(evaluator, node);
  if (result == NULL || letter == 'x')
    return g_steal_pointer(&result);

  g_autoptr(UpResult) given = up_result_as_number(result);
  if (given->kind == UP_RESULT_ORDINAL && (letter == 'r' || letter == 's')) {
    g_autofree char *text = up_ordinal_to_text(given->ordinal);

    return up_result_new_string(text);
  }
  if (letter == 'n' || (letter == 'r' && given->kind != UP_RESULT_STRING && !given->is_structure))
    return number_argument(evaluator, node, given, letter == 'r');
  if (letter == 'p' && given->kind != UP_RESULT_PLAYER)
    return fail_kind(evaluator, node, _("Left or Right"), given);
  if (letter == 's' && given->kind != UP_RESULT_STRING)
    return fail_kind(evaluator, node, up_result_kind_name(UP_RESULT_STRING), given);
  if (letter == 'l' && given->kind != UP_RESULT_LIST)
    return fail_kind(evaluator, node, up_result_kind_name(UP_RESULT_LIST), given);
  return g_steal_pointer(&given);
}

/* Whatever is worked out from such a result rests on the same. */
static UpResult *note_basis(const UpEvaluator *evaluator, UpResult *result) {
  if (result != NULL && *evaluator->basis == NULL && result->kind != UP_RESULT_STRING)
    *evaluator->basis = g_strdup(result->basis == NULL && result->kind == UP_RESULT_POSITION
                                     ? up_sum_assumption(result->sum)
                                     : result->basis);
  if (result != NULL && *evaluator->note == NULL && result->kind == UP_RESULT_POSITION)
    *evaluator->note = g_strdup(up_sum_note(result->sum));
  return result;
}

static UpResult *evaluate_call(UpEvaluator *evaluator, const UpNode *node) {
  const char *letter = node->kind == UP_NODE_CALL ? node->function->parameters : "r*";
  g_autoptr(GPtrArray) arguments = array_of(up_result_unref);

  for (const UpNode *child = node->first; child != NULL; child = child->next) {
    UpEvaluator inner = *evaluator;

    inner.keeps_moves = *letter == 'm' || (*letter == 'g' && evaluator->keeps_moves);
    UpResult *argument = evaluate_argument(&inner, child, *letter);

    if (argument == NULL)
      return NULL;
    g_ptr_array_add(arguments, argument);
    /* A ruleset may keep a copy of each number. */
    up_worker_charge(evaluator->worker, BYTES_PER_RESULT + (argument->kind == UP_RESULT_VALUE
                                                                ? up_form_bytes(argument->form)
                                                                : BYTES_PER_FORM));
    if (letter[1] != '*')
      letter++;
  }
  if (up_source_stopped(evaluator->source, node->place))
    return NULL;

  GError *error = NULL;
  UpCall call = {evaluator->worker, evaluator->request, (UpResult *const *)arguments->pdata,
                 arguments->len, node->kind == UP_NODE_CALL ? node->function->name : NULL};
  UpResult *result = node->kind == UP_NODE_CALL ? node->function->apply(&call, &error)
                                                : up_ruleset_apply(node->ruleset, &call, &error);
  return error != NULL ? up_source_take_error(evaluator->source, node->place, error) : result;
}

static UpResult *evaluate_variable(UpEvaluator *evaluator, const UpNode *node) {
  const UpResult *named = up_scope_find(evaluator->request->scope, node->text);

  return !named->has_lost_moves || lose_moves(evaluator, node) ? up_result_ref(named) : NULL;
}

static UpResult *evaluate(UpEvaluator *evaluator, const UpNode *node) {
  switch (node->kind) {
  case UP_NODE_NEGATIVE:
    return evaluate_negative(evaluator, node);
  case UP_NODE_SUM:
    return evaluate_sum(evaluator, node);
  case UP_NODE_ORDINAL_SUM:
    if (!lose_moves(evaluator, node))
      return NULL;
    return up_result_of_value(evaluator->worker, up_node_value(evaluator, node));
  case UP_NODE_PRODUCT:
    return evaluate_product(evaluator, node);
  case UP_NODE_RELATION:
    return evaluate_relation(evaluator, node);
  case UP_NODE_ORDINAL:
    return up_node_arithmetic(evaluator, node);
  case UP_NODE_LIST:
    return evaluate_list(evaluator, node);
  case UP_NODE_STRING:
    return up_result_new_string(node->text);
  case UP_NODE_VARIABLE:
    return note_basis(evaluator, evaluate_variable(evaluator, node));
  case UP_NODE_CONSTANT:
    return up_constant_result(node->constant);
  case UP_NODE_CALL:
  case UP_NODE_POSITION:
    return note_basis(evaluator, evaluate_call(evaluator, node));
  default:
    return evaluate_literal(evaluator, node);
  }
}

UpResult *up_node_result_or_bound(UpEvaluator *evaluator, const UpNode *node) {
  if (up_source_stopped(evaluator->source, node->place))
    return NULL;

  g_autoptr(UpResult) result = evaluate(evaluator, node);
  return up_source_stopped(evaluator->source, node->place) ? NULL : g_steal_pointer(&result);
}

UpResult *up_node_result(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(UpResult) result = up_node_result_or_bound(evaluator, node);

  if (result == NULL || !result->is_bound)
    return g_steal_pointer(&result);
  up_worker_halt(evaluator->worker, UP_ERROR_REACH,
                 _("an exact value is needed here, and only an upper bound is known; UpperBound "
                   "gives that as an ordinal"));
  up_source_stopped(evaluator->source, node->place);
  return NULL;
}
