/* Arithmetic on ordinals that has no operator in ASCII. */
#include "engine/language/functions.h"
#include "engine/ordinals/arithmetic.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const UpOrdinal *argument(const UpCall *call, guint index) {
  return call->arguments[index]->ordinal;
}

UpResult *up_result_of_ordinal(UpOrdinal *owned, GError **error) {
  g_autoptr(UpOrdinal) checked = up_ordinal_checked(owned, error);

  return checked != NULL ? up_result_new_ordinal(checked) : NULL;
}

UpResult *up_result_as_number(const UpResult *result) {
  if (result->kind != UP_RESULT_ORDINAL || !up_ordinal_is_finite(result->ordinal))
    return up_result_ref(result);

  mpz_t natural;
  mpz_init(natural);
  up_ordinal_finite_part(result->ordinal, natural);
  UpResult *number = up_result_of_integer(natural);
  mpz_clear(natural);
  return number;
}

static bool is_infinite(const UpResult *result) {
  return result->kind == UP_RESULT_ORDINAL && !up_ordinal_is_finite(result->ordinal);
}

bool up_results_are_ordinals(const UpResult *a, const UpResult *b) {
  if (up_result_is_game(a) || up_result_is_game(b))
    return is_infinite(a) || is_infinite(b);
  return a->kind == UP_RESULT_ORDINAL || b->kind == UP_RESULT_ORDINAL;
}

bool up_compare_ordinal_results(UpWorker *worker, const UpResult *a, const UpResult *b,
                                UpRelation *relation, GError **error) {
  g_autoptr(UpOrdinal) first = up_result_as_ordinal(worker, a, error);
  g_autoptr(UpOrdinal) second = first != NULL ? up_result_as_ordinal(worker, b, error) : NULL;
  const int order = second != NULL ? up_ordinal_compare(first, second) : 0;

  *relation = order < 0 ? UP_LESS : order > 0 ? UP_GREATER : UP_EQUAL;
  return second != NULL;
}

static UpResult *ordinal(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_ref(call->arguments[0]);
}

static UpResult *natural_sum(const UpCall *call, GError **error) {
  return up_result_of_ordinal(up_ordinal_natural_sum(argument(call, 0), argument(call, 1)), error);
}

static UpResult *natural_product(const UpCall *call, GError **error) {
  return up_result_of_ordinal(
      up_ordinal_natural_product(argument(call, 0), argument(call, 1), error), error);
}

static UpResult *nim_sum(const UpCall *call, GError **error) {
  return up_result_of_ordinal(up_ordinal_nim_sum(argument(call, 0), argument(call, 1)), error);
}

static UpResult *is_limit(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_ordinal_is_limit(argument(call, 0)));
}

static UpResult *fundamental(const UpCall *call, GError **error) {
  if (!up_ordinal_is_limit(argument(call, 0)) || !up_ordinal_is_finite(argument(call, 1))) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("Fundamental needs a limit ordinal and a natural number"));
    return NULL;
  }

  mpz_t n;
  mpz_init(n);
  up_ordinal_finite_part(argument(call, 1), n);
  UpOrdinal *member = up_ordinal_fundamental(argument(call, 0), n);
  mpz_clear(n);
  return up_result_of_ordinal(member, error);
}

bool up_name_gives_ordinal(const char *name, gsize length) {
  static const char *const names[] = {"Ordinal",     "NaturalSum", "NaturalProduct", "NimSum",
                                      "Fundamental", "Rank",       "GameValue",      "UpperBound"};

  for (gsize i = 0; i < G_N_ELEMENTS(names); i++)
    if (strlen(names[i]) == length && g_ascii_strncasecmp(names[i], name, length) == 0)
      return true;
  return false;
}

const UpFunction *up_ordinal_functions(void) {
  static const UpFunction functions[] = {
      {"Ordinal", "Ordinal(\"w^2*3 + 1\")", N_("An ordinal below ε₀, in Cantor normal form"), "o",
       ordinal},
      {"NaturalSum", "NaturalSum(a, b)", N_("a ⊕ b: two ordinals added as polynomials"), "oo",
       natural_sum},
      {"NaturalProduct", "NaturalProduct(a, b)",
       N_("a ⊗ b: two ordinals multiplied as polynomials"), "oo", natural_product},
      {"NimSum", "NimSum(a, b)", N_("The Grundy value of two Nim heaps of ordinal size"), "oo",
       nim_sum},
      {"IsLimit", "IsLimit(a)", N_("Whether an ordinal is neither 0 nor a successor"), "o",
       is_limit},
      {"Fundamental", "Fundamental(a, n)",
       N_("Member n of the sequence that climbs to a limit ordinal"), "oo", fundamental},
      {0},
  };

  return functions;
}
