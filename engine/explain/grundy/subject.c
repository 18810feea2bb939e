#include "engine/explain/grundy/subject.h"

#include <glib/gi18n-lib.h>

const UpPosition *up_heap_game_of(const UpSum *sum) {
  return sum->n_terms == 1 && up_heaps_rule(sum->terms[0]) != NULL ? sum->terms[0] : NULL;
}

const UpPosition *up_heap_game_need(const UpSum *sum, const char *function, GError **error) {
  const UpPosition *game = up_heap_game_of(sum);

  if (game == NULL)
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("%s needs one impartial game of heaps, such as Octal(\"0.77\") or Nim()"),
                function);
  return game;
}

bool up_heap_count_read(mpq_srcptr number, guint32 limit, guint32 *count, GError **error) {
  if (mpq_sgn(number) < 0 || mpz_cmp_ui(mpq_denref(number), 1) != 0) {
    g_set_error_literal(error, UP_ERROR, UP_ERROR_INPUT,
                        _("heaps are counted by a whole number that is not negative"));
    return false;
  }
  if (mpz_cmp_ui(mpq_numref(number), limit) > 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT, _("that is beyond the limit of %u heaps"), limit);
    return false;
  }
  *count = (guint32)mpz_get_ui(mpq_numref(number));
  return true;
}
