#include "engine/base/error.h"

GQuark up_error_quark(void) {
  return g_quark_from_static_string("up-error-quark");
}

bool up_error_is_unknown(const GError *error) {
  return up_error_is_passing(error) || g_error_matches(error, UP_ERROR, UP_ERROR_REACH);
}

bool up_error_is_passing(const GError *error) {
  return g_error_matches(error, UP_ERROR, UP_ERROR_MEMORY) ||
         g_error_matches(error, UP_ERROR, UP_ERROR_TIME) ||
         g_error_matches(error, UP_ERROR, UP_ERROR_STOPPED);
}
