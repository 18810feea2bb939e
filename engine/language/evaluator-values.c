#include "engine/language/evaluator.h"

#include "engine/search/solve.h"
#include "engine/values/operators.h"

#include <glib/gi18n-lib.h>

static bool stopped(UpEvaluator *evaluator, const UpNode *node) {
  return up_source_stopped(evaluator->source, node->place);
}

static UpValue value_of_power(UpWorker *worker, const UpNode *node) {
  guint power = ABS(node->power);
  UpValue value = UP_VALUE_ZERO;

  if (node->kind == UP_NODE_POWER)
    value = up_value_up_power(worker, power);
  else if (power > 0)
    value = up_value_up_power_sum(worker, power);
  return node->power < 0 ? up_value_negative(worker, value) : value;
}

static UpValue value_of_nimber(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(UpForm) size =
      up_value_to_form(evaluator->worker, up_node_value(evaluator, node->first));
  mpz_srcptr count = mpq_numref(size->number);

  if (!up_form_is_number(size) || mpz_sgn(count) < 0 ||
      mpz_cmp_ui(mpq_denref(size->number), 1) != 0) {
    up_source_fail(evaluator->source, node->place,
                   _("the nimber *(n) needs a whole number that is not negative; a multiple is "
                     "written 3·G or 3 * G"));
    return UP_VALUE_ZERO;
  }
  return up_value_nimber(evaluator->worker,
                         mpz_fits_uint_p(count) ? mpz_get_ui(count) : G_MAXUINT32);
}

static UpValue value_of_options(UpEvaluator *evaluator, const UpNode *node) {
  gsize n_options = 0;

  for (const UpNode *option = node->first; option != NULL; option = option->next)
    n_options++;

  bool mirrored = node->kind == UP_NODE_SWITCH;
  gsize n_left = mirrored ? n_options : node->n_left;
  gsize n_right = mirrored ? n_options : n_options - n_left;
  g_autofree UpValue *options = g_new(UpValue, n_left + n_right + 1);
  UpValue *next = options;
  for (const UpNode *option = node->first; option != NULL; option = option->next, next++) {
    *next = up_node_value(evaluator, option);
    if (mirrored)
      next[n_left] = up_value_negative(evaluator->worker, *next);
  }
  if (stopped(evaluator, node))
    return UP_VALUE_ZERO;
  return up_value_from_options(evaluator->worker, options, n_left, options + n_left, n_right);
}

static UpValue value_of_terms(UpEvaluator *evaluator, const UpNode *node) {
  UpValue sum = UP_VALUE_ZERO;

  for (const UpNode *term = node->first; term != NULL && !stopped(evaluator, node);
       term = term->next)
    sum = up_value_add(evaluator->worker, sum, up_node_value(evaluator, term));
  return sum;
}

static UpValue value_of_ordinal_sum(UpEvaluator *evaluator, const UpNode *node) {
  UpValue sum = UP_VALUE_ZERO;

  for (const UpNode *part = node->first; part != NULL && !stopped(evaluator, node);
       part = part->next)
    sum = up_value_ordinal_sum(evaluator->worker, sum, up_node_value(evaluator, part));
  return sum;
}

static UpValue value_of_game(UpEvaluator *evaluator, const UpNode *node) {
  g_autoptr(UpResult) game = up_node_game(evaluator, node);

  return game != NULL ? up_solve_value(evaluator->worker, game->sum) : UP_VALUE_ZERO;
}

static UpValue value_of(UpEvaluator *evaluator, const UpNode *node) {
  UpWorker *worker = evaluator->worker;

  switch (node->kind) {
  case UP_NODE_FORM:
    return up_value_number_up_star(worker, up_value_number(worker, node->form->number),
                                   node->form->ups, node->form->nimber);
  case UP_NODE_POWER:
  case UP_NODE_POWER_SUM:
    return value_of_power(worker, node);
  case UP_NODE_NIMBER:
    return value_of_nimber(evaluator, node);
  case UP_NODE_TINY:
    return up_value_tiny(worker, up_node_value(evaluator, node->first));
  case UP_NODE_MINY:
    return up_value_negative(worker, up_value_tiny(worker, up_node_value(evaluator, node->first)));
  case UP_NODE_BRACES:
  case UP_NODE_SWITCH:
    return value_of_options(evaluator, node);
  case UP_NODE_NEGATIVE:
    return up_value_negative(worker, up_node_value(evaluator, node->first));
  case UP_NODE_NAMED:
    return value_of_terms(evaluator, node);
  case UP_NODE_SUM:
    /* Positions are solved together: heaps that are each beyond the largest nimber may cancel. */
    return node->typed ? value_of_terms(evaluator, node) : value_of_game(evaluator, node);
  case UP_NODE_ORDINAL_SUM:
    return value_of_ordinal_sum(evaluator, node);
  default:
    return value_of_game(evaluator, node);
  }
}

UpValue up_node_value(UpEvaluator *evaluator, const UpNode *node) {
  if (stopped(evaluator, node))
    return UP_VALUE_ZERO;

  UpValue value = value_of(evaluator, node);
  return stopped(evaluator, node) ? UP_VALUE_ZERO : value;
}
