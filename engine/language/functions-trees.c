/* Well-founded trees, and the values of open games. */
#include "engine/games/descent/climbing.h"
#include "engine/language/functions.h"

#include <glib/gi18n-lib.h>

const UpWellTree *up_call_tree(const UpCall *call, guint index, GError **error) {
  const UpSum *sum = call->arguments[index]->sum;
  const UpWellTree *tree =
      sum != NULL && sum->n_terms == 1 ? up_position_well_tree(sum->terms[0]) : NULL;

  if (tree == NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("%s needs a tree, such as Tree(\"(()(()))\")"),
                call->name);
  return tree;
}

/* Takes a tree or NULL. */
static UpResult *result_of_tree(UpWellTree *owned) {
  g_autoptr(UpWellTree) tree = owned;

  if (tree == NULL)
    return NULL;

  g_autoptr(UpPosition) position = up_climbing_new(tree);
  g_autoptr(UpSum) sum = up_sum_new(&position, 1);
  return up_result_new_structure(sum);
}

static UpResult *rank(const UpCall *call, GError **error) {
  const UpWellTree *tree = up_call_tree(call, 0, error);

  return tree != NULL ? up_result_new_ordinal(tree->rank) : NULL;
}

static UpResult *step(const UpCall *call, GError **error) {
  const UpWellTree *tree = up_call_tree(call, 0, error);
  g_autoptr(UpOrdinal) one = up_ordinal_new_ui(1);
  const UpOrdinal *steps = call->n_arguments > 1 ? call->arguments[1]->ordinal : one;

  return tree != NULL ? result_of_tree(up_well_tree_raise(steps, tree, error)) : NULL;
}

static UpResult *join(const UpCall *call, GError **error) {
  g_autofree UpBranch *branches = g_new0(UpBranch, call->n_arguments);

  for (guint i = 0; i < call->n_arguments; i++) {
    branches[i].tree = (UpWellTree *)up_call_tree(call, i, error);
    if (branches[i].tree == NULL)
      return NULL;
  }
  return result_of_tree(up_well_tree_join(branches, call->n_arguments, error));
}

static UpResult *family(const UpCall *call, GError **error) {
  const UpWellTree *tree = up_call_tree(call, 0, error);
  g_autoptr(UpOrdinal) omega = up_ordinal_new_omega();
  const UpOrdinal *power = call->n_arguments > 1 ? call->arguments[1]->ordinal : omega;

  if (tree == NULL)
    return NULL;
  if (!up_ordinal_is_power(power)) {
    g_set_error(
        error, UP_ERROR, UP_ERROR_INPUT,
        _("TreeFamily needs a power of ω, such as 1, w or w^2; TreeStep takes any ordinal"));
    return NULL;
  }
  return result_of_tree(
      up_well_tree_join(&(UpBranch){(UpWellTree *)tree, power->terms[0].exponent}, 1, error));
}

static bool read_reach(const UpResult *argument, guint *reach, GError **error) {
  mpq_srcptr number = argument->form->number;

  if (mpq_sgn(number) <= 0 || mpz_cmp_ui(mpq_denref(number), 1) != 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("the reach of a window is a whole number of squares, from 1"));
    return false;
  }
  if (mpz_cmp_ui(mpq_numref(number), UP_LIMIT_REACH) > 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("the limit for the reach of a window is %d"),
                UP_LIMIT_REACH);
    return false;
  }
  *reach = mpz_get_ui(mpq_numref(number));
  return true;
}

static UpResult *game_value(const UpCall *call, GError **error) {
  UpValueQuestion question = UP_WHITES_VALUE;

  if (call->n_arguments > 1)
    question.winner = call->arguments[1]->player;
  if (call->n_arguments > 2 && !read_reach(call->arguments[2], &question.reach, error))
    return NULL;
  return up_result_of_game_value(call->worker, call->arguments[0]->sum, question);
}

static UpResult *upper_bound(const UpCall *call, GError **error) {
  return up_result_of_ordinal(up_result_as_ordinal(call->worker, call->arguments[0], error), error);
}

const UpFunction *up_tree_functions(void) {
  static const UpFunction functions[] = {
      {"Rank", "Rank(T)", N_("The ordinal rank of a well-founded tree"), "x", rank},
      {"TreeStep", "TreeStep(T, a)", N_("1+T, or a+T: the tree with steps before its root"), "xo?",
       step},
      {"TreeJoin", "TreeJoin(T, U, ...)", N_("T ⊕ U ⊕ …: a new root, whose children are the trees"),
       "x*", join},
      {"TreeFamily", "TreeFamily(T, w)",
       N_("⊕ of n+T for all n; with 1, of copies of T; with another power a of ω, of a[n]+T"),
       "xo?", family},
      {"GameValue", "GameValue(P, White, reach)",
       N_("The ordinal that says how long the other side can put off losing"), "gpn??", game_value},
      {"UpperBound", "UpperBound(GameValue(P))",
       N_("The ordinal a, from a value that is only known to be at most a"), "b", upper_bound},
      {0},
  };

  return functions;
}
