#include "engine/rules/open.h"

#include <glib/gi18n-lib.h>

const UpOpenRules *up_sum_open_rules(const UpSum *sum) {
  for (guint i = 0; i < sum->n_terms; i++)
    if (sum->terms[i]->ruleset->open != NULL)
      return sum->terms[i]->ruleset->open;
  return NULL;
}

bool up_sum_is_open_game(const UpSum *sum) {
  return sum->n_terms == 1 && up_sum_open_rules(sum) != NULL;
}

bool up_sum_is_contest(const UpSum *sum) {
  return up_sum_is_open_game(sum) && up_sum_open_rules(sum)->contest != NULL;
}

const char *up_open_lack(const UpSum *sum) {
  return sum->n_terms == 1
             ? _("this game has an ordinal game value, which GameValue gives, and no short value")
             : _("a game with an ordinal game value has no sum with other games");
}
