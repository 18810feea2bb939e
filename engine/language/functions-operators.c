/* The functions that make one value from another. */
#include "engine/language/functions.h"
#include "engine/values/classes.h"
#include "engine/values/operators.h"

#include <glib/gi18n-lib.h>

typedef UpValue (*BinaryOperator)(UpWorker *worker, UpValue g, UpValue h);

static UpResult *apply_binary(const UpCall *call, BinaryOperator apply) {
  const UpValue g = up_call_value(call, 0);

  return up_result_of_value(call->worker, apply(call->worker, g, up_call_value(call, 1)));
}

static UpResult *cool(const UpCall *call, GError **error) {
  if (mpq_cmp_si(call->arguments[1]->form->number, -1, 1) > 0)
    return apply_binary(call, up_value_cool);
  g_set_error(error, UP_ERROR, UP_ERROR_INPUT, _("the temperature must be above -1"));
  return NULL;
}

static UpResult *freeze(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker, up_value_freeze(call->worker, up_call_value(call, 0)));
}

static UpResult *heat(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return apply_binary(call, up_value_heat);
}

static UpResult *overheat(const UpCall *call, G_GNUC_UNUSED GError **error) {
  const UpValue g = up_call_value(call, 0);
  const UpValue s = up_call_value(call, 1);
  const UpValue t = up_call_value(call, 2);

  return up_result_of_value(call->worker, up_value_overheat(call->worker, g, s, t));
}

static UpResult *norton_product(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return apply_binary(call, up_value_norton_product);
}

static UpResult *ordinal_sum(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return apply_binary(call, up_value_ordinal_sum);
}

static UpResult *reduced(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_of_value(call->worker, up_value_reduced(call->worker, up_call_value(call, 0)));
}

static UpResult *atomic_weight(const UpCall *call, GError **error) {
  const UpValue g = up_call_value(call, 0);
  UpValue weight = UP_VALUE_ZERO;

  if (up_value_atomic_weight(call->worker, g, &weight))
    return up_result_of_value(call->worker, weight);
  g_set_error_literal(error, UP_ERROR, UP_ERROR_NO_VALUE,
                      up_value_is_infinitesimal(call->worker, g)
                          ? _("this infinitesimal is close to no multiple of up, so it has no "
                              "atomic weight")
                          : _("only an infinitesimal can have an atomic weight"));
  return NULL;
}

/* Takes the array. */
static UpResult *sorted_list(UpWorker *worker, GArray *owned) {
  g_autoptr(GArray) values = owned;

  up_values_sort(worker, (UpValue *)(gpointer)values->data, values->len);
  return up_result_of_values(worker, values);
}

static UpResult *incentives_of(const UpCall *call, UpSide side, GError **error) {
  const UpValue g = up_call_value(call, 0);

  if (up_value_n_options(call->worker, g, side) > UP_LONGEST_LIST)
    return up_fail_long_list(error);
  return sorted_list(call->worker, up_value_incentives(call->worker, g, side));
}

static UpResult *left_incentives(const UpCall *call, GError **error) {
  return incentives_of(call, UP_LEFT, error);
}

static UpResult *right_incentives(const UpCall *call, GError **error) {
  return incentives_of(call, UP_RIGHT, error);
}

/* Only a number plus a nimber can have too many, and then each side has as many. */
static UpResult *all_incentives(const UpCall *call, GError **error) {
  const UpValue g = up_call_value(call, 0);

  if (up_value_n_options(call->worker, g, UP_LEFT) > UP_LONGEST_LIST)
    return up_fail_long_list(error);
  return sorted_list(call->worker, up_value_all_incentives(call->worker, g));
}

const UpFunction *up_operator_functions(void) {
  static const UpFunction functions[] = {
      {"Cool", "Cool(G, t)", N_("G with a tax of t on every move"), "gn", cool},
      {"Freeze", "Freeze(G)", N_("G cooled by its temperature"), "g", freeze},
      {"Heat", "Heat(G, t)", N_("G with a gain of t for every move, until a number is reached"),
       "gg", heat},
      {"Overheat", "Overheat(G, s, t)",
       N_("G heated by t as far as the integers, which become multiples of s"), "ggg", overheat},
      {"NortonProduct", "NortonProduct(G, U)", N_("G copies of the unit U"), "gg", norton_product},
      {"OrdinalSum", "OrdinalSum(G, H)", N_("G:H, in which a move in G wipes out H"), "gg",
       ordinal_sum},
      {"ReducedCanonicalForm", "ReducedCanonicalForm(G)",
       N_("The simplest game that differs from G by an infinitesimal"), "g", reduced},
      {"AtomicWeight", "AtomicWeight(G)", N_("How many ups an infinitesimal is worth"), "g",
       atomic_weight},
      {"LeftIncentives", "LeftIncentives(G)", N_("The most that Left can gain by a move"), "g",
       left_incentives},
      {"RightIncentives", "RightIncentives(G)", N_("The most that Right can gain by a move"), "g",
       right_incentives},
      {"Incentives", "Incentives(G)", N_("The most that either player can gain by a move"), "g",
       all_incentives},
      {0},
  };

  return functions;
}
