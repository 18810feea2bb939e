#include "engine/explain/literals.h"

UpSum *up_sum_of_form(UpForm *form) {
  g_autoptr(UpPosition) position = up_literal_new(form);

  return up_sum_new(&position, 1);
}

bool up_sum_is_literal(const UpSum *sum) {
  for (guint i = 0; i < sum->n_terms; i++)
    if (up_position_form(sum->terms[i]) == NULL)
      return false;
  return true;
}
