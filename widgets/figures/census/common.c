#include "widgets/figures/census/common.h"

#include "engine/language/print.h"
#include "engine/rules/literal.h"

#include <glib/gi18n-lib.h>

enum {
  LONGEST_WORD = 1000,
  LONGEST_DAY = 20,
};

bool up_read_day(const UpExhibitCall *call, guint last, const char *reason, guint *day,
                 GError **error) {
  if (call->figure->n_items == 0)
    return true;

  UpForm *given = call->figure->items[0]->form;
  g_autofree char *text = up_form_to_short_text(given, UP_NOTATION_ASCII, LONGEST_DAY);
  if (mpq_sgn(given->number) < 0 || mpz_cmp_ui(mpq_denref(given->number), 1) != 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_INPUT,
                _("%s needs a day, which is a whole number from 0 to %u, not %s"),
                call->figure->text, last, text);
    return false;
  }
  if (mpq_cmp_ui(given->number, last, 1) > 0) {
    g_set_error(error, UP_ERROR, UP_ERROR_LIMIT,
                _("day %s is beyond the limit for %s, which is day %u: %s"), text,
                call->figure->text, last, reason);
    return false;
  }
  *day = mpz_get_ui(mpq_numref(given->number));
  return true;
}

const char *up_choice_of(const UpExhibit *exhibit) {
  const char *word = exhibit->settings->choices[0];

  return word != NULL ? word : "";
}

char *up_word_for(UpForm *form) {
  return up_form_to_short_text(form, UP_NOTATION_ASCII, LONGEST_WORD);
}

UpOffer *up_offer_value(const UpExhibit *exhibit, UpForm *value) {
  g_autofree char *word = up_word_for(value);

  return up_offer_choice(exhibit, up_sentence(_("Select $1"), up_say_form(value), NULL), word);
}

UpOffer *up_offer_clear(const UpExhibit *exhibit) {
  return up_offer_choice(exhibit, up_sentence(_("Clear Selection"), NULL), NULL);
}

UpOffer *up_offer_day_figure(UpMaths *title, const char *name, guint day) {
  mpq_t number;

  mpq_init(number);
  mpq_set_ui(number, day, 1);

  g_autoptr(UpForm) form = up_form_new_number_up_star(number, 0, 0);
  g_autoptr(UpResult) argument = up_result_new_value(form);
  mpq_clear(number);
  return up_offer_open(title, up_result_new_figure(name, &argument, 1));
}

UpOffer *up_offer_form_figure(UpMaths *title, const char *name, UpForm *first, UpForm *second) {
  g_autoptr(UpSum) g = up_sum_of_form(first);
  g_autoptr(UpSum) h = second != NULL ? up_sum_of_form(second) : NULL;

  return up_offer_figure(title, name, g, h);
}

UpOffer *up_offer_simplification(UpForm *form) {
  return up_offer_form_figure(up_sentence(_("Simplify $1"), up_say_form(form), NULL),
                              "Simplification", form, NULL);
}
