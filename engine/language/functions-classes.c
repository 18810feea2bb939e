/* The functions that say whether a value belongs to a class of games. */
#include "engine/language/functions.h"
#include "engine/values/classes.h"
#include "engine/values/operators.h"

#include <glib/gi18n-lib.h>

static UpResult *is_number(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_number(call->worker, up_call_value(call, 0)));
}

static UpResult *is_integer(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_integer(call->worker, up_call_value(call, 0)));
}

static UpResult *is_nimber(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_nimber(call->worker, up_call_value(call, 0)));
}

static UpResult *is_numberish(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_numberish(call->worker, up_call_value(call, 0)));
}

static UpResult *is_infinitesimal(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_infinitesimal(call->worker, up_call_value(call, 0)));
}

static UpResult *is_all_small(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_all_small(call->worker, up_call_value(call, 0)));
}

static UpResult *is_switch(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_switch(call->worker, up_call_value(call, 0)));
}

static UpResult *is_even_tempered(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_even_tempered(call->worker, up_call_value(call, 0)));
}

static UpResult *is_odd_tempered(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(up_value_is_odd_tempered(call->worker, up_call_value(call, 0)));
}

static UpResult *is_hot(const UpCall *call, G_GNUC_UNUSED GError **error) {
  return up_result_new_truth(!up_value_is_numberish(call->worker, up_call_value(call, 0)));
}

static UpResult *is_atomic(const UpCall *call, G_GNUC_UNUSED GError **error) {
  UpValue weight = UP_VALUE_ZERO;

  return up_result_new_truth(up_value_atomic_weight(call->worker, up_call_value(call, 0), &weight));
}

const UpFunction *up_class_functions(void) {
  static const UpFunction functions[] = {
      {"IsNumber", "IsNumber(G)", N_("Whether G is a number"), "g", is_number},
      {"IsInteger", "IsInteger(G)", N_("Whether G is an integer"), "g", is_integer},
      {"IsNimber", "IsNimber(G)", N_("Whether G is a nimber: 0, *, *2 and so on"), "g", is_nimber},
      {"IsNumberish", "IsNumberish(G)", N_("Whether G is a number plus an infinitesimal"), "g",
       is_numberish},
      {"IsInfinitesimal", "IsInfinitesimal(G)", N_("Whether both stops are 0"), "g",
       is_infinitesimal},
      {"IsAllSmall", "IsAllSmall(G)",
       N_("Whether both players can move, or neither can, throughout the canonical form"), "g",
       is_all_small},
      {"IsSwitch", "IsSwitch(G)", N_("Whether G is {a | b} for numbers a > b"), "g", is_switch},
      {"IsEvenTempered", "IsEvenTempered(G)",
       N_("Whether play always reaches a number after an even count of moves"), "g",
       is_even_tempered},
      {"IsOddTempered", "IsOddTempered(G)",
       N_("Whether play always reaches a number after an odd count of moves"), "g",
       is_odd_tempered},
      {"IsHot", "IsHot(G)", N_("Whether the temperature is above 0"), "g", is_hot},
      {"IsAtomic", "IsAtomic(G)", N_("Whether G has an atomic weight"), "g", is_atomic},
      {0},
  };

  return functions;
}
